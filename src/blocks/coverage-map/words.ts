export const ownWords = {
  mapRadius: 'Within {miles} miles',
  mapRadiusKilometers: 'Within {kilometers} km',
};
