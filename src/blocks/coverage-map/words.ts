export const ownWords = {
  mapRadius: 'Within {miles} miles',
};
