import type { Examples } from 'mainstreet/block';
import { longWord, markup, thirteen } from '../example-parts.ts';
import type { faq } from './schema.ts';

export const examples: Examples<typeof faq> = {
  typical: {
    type: 'faq',
    heading: 'Questions',
    items: [
      { question: 'How long does a repair take?', answer: 'Two days, or **while you wait** for a puncture.' },
      { question: 'Do I need to book?', answer: 'No, but you can [write ahead](/contact).' },
    ],
  },
  minimal: { type: 'faq', items: [{ question: 'Write a question here', answer: 'Write its answer here.' }] },
  shared: {
    type: 'faq',
    heading: 'Worth passing on',
    mode: 'multiple',
    share: 'tab',
    items: [{ id: 'pressure', question: 'How hard should tires be?', answer: 'The range is printed on the sidewall.' }],
  },
  awkward: { type: 'faq', items: thirteen(() => ({ question: `${longWord}?`, answer: markup })) },
};
