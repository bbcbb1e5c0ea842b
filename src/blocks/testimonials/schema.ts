import {
  actions,
  blockSchema,
  count,
  date,
  list,
  note,
  object,
  optional,
  plain,
  rating,
  sample,
} from 'mainstreet/block';

export const testimonials = blockSchema(
  'testimonials',
  'What customers said, as a grid or a carousel, with an optional overall rating.',
  {
    items: list(
      object({
        quote: { ...plain('Their words.'), mistakenFor: ['text'] },
        name: optional(plain('Who said it.')),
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
    summary: optional(
      object(
        { rating, label: optional(plain('What it rests on, such as "Based on 40 reviews".')) },
        'The overall rating.',
      ),
    ),
    pageSize: optional(count('Makes a carousel that shows this many at a time.', 1, 6)),
    spinnerMilliseconds: optional(count('Shows a spinner over the items for this long when the page opens.', 0, 5000)),
    actions: optional(actions),
    note: optional(note),
  },
);
