export const ownWords = {
  featured: 'Featured',
  filters: 'Filter by category',
  emptyList: 'Nothing here yet.',
  showing: 'Showing {count}',
};
