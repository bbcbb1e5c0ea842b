export const ownWords = {
  breadcrumbs: 'Breadcrumbs',
  updated: 'Updated {date}',
};
