export const ownWords = {
  show: 'Show {title}',
};
