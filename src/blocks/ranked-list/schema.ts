import {
  action,
  badge,
  blockSchema,
  list,
  note,
  object,
  optional,
  plain,
  points,
  price,
  rating,
  sample,
  text,
  titled,
  wholeStars,
} from 'mainstreet/block';

export const rankedList = blockSchema(
  'ranked-list',
  'Products in order of merit, each with a rating, a price, pros and cons.',
  {
    items: titled(
      'Products',
      list(
        object({
          title: titled('Name', plain('The name of the product.'), { help: '' }),
          text: optional(text('Who it suits.')),
          badge: optional(badge),
          rating: optional(rating),
          ...price,
          price: optional(price.price),
          points: optional(points),
          pros: optional(list(plain('One strength.'), 'What is good about it.')),
          cons: optional(list(plain('One weakness.'), 'What is not.')),
          action: optional(action),
          sample: optional(sample),
        }),
        'The products, best first.',
        1,
      ),
      { help: 'Best first.' },
    ),
    wholeStars: optional(wholeStars),
    note: optional(note),
  },
);
