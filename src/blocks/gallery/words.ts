export const ownWords = {
  beforeLabel: 'Before',
  afterLabel: 'After',
  largePictures: 'Pictures',
};
