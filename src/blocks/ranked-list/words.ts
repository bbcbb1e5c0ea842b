export const ownWords = {
  features: 'Features',
  pros: 'Pros',
  cons: 'Cons',
};
