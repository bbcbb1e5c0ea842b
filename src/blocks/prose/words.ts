export const ownWords = {
  contents: 'On this page',
};
