import {
  actions,
  blockSchema,
  count,
  date,
  image,
  list,
  note,
  object,
  optional,
  perRow,
  plain,
  rating,
  sample,
  titled,
  wholeStars,
} from 'mainstreet/block';

export const testimonials = blockSchema(
  'testimonials',
  'What customers said, as a grid or a carousel, with an optional overall rating.',
  {
    items: titled(
      'Reviews',
      list(
        object({
          quote: titled('Their words', { ...plain('Their words.'), mistakenFor: ['text'] }, { help: '' }),
          name: optional(plain('Who said it.')),
          image: optional(titled('Portrait', image)),
          business: optional(plain('Their business.')),
          location: optional(plain('Their town, or their website.')),
          service: optional(plain('The work that was done.')),
          rating: optional(rating),
          date: optional(date('When they said it.')),
          sample: optional(sample),
        }),
        'The testimonials or reviews.',
        1,
      ),
      { help: '' },
    ),
    summary: optional(
      titled(
        'Overall rating',
        object(
          { rating, label: optional(titled('Based on', plain('What it rests on, such as "Based on 40 reviews".'))) },
          'The overall rating.',
        ),
        { help: '' },
      ),
    ),
    perRow: optional(perRow),
    wholeStars: optional(wholeStars),
    pageSize: optional(titled('How many at a time', count('Makes a carousel that shows this many at a time.', 1, 6))),
    spinnerMilliseconds: optional(
      titled(
        'Loading pause, in milliseconds',
        count('Shows a spinner over the items for this long when the page opens.', 0, 5000),
        { advanced: true },
      ),
    ),
    actions: optional(actions),
    note: optional(note),
  },
);
