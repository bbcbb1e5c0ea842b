// What visitors read. "words" in _site.json can replace each of these.
export const ownWords = {
  countButton: 'Add {step}',
  countTotal: 'Total: {total}',
};
