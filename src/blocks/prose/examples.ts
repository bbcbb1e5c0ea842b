import type { Examples } from 'mainstreet/block';
import { longWord, markup } from '../example-parts.ts';
import type { prose } from './schema.ts';

export const examples: Examples<typeof prose> = {
  typical: {
    type: 'prose',
    showContents: true,
    paragraphs: [
      'A clean chain lasts longer and shifts better.',
      '## Clean it',
      '1. Wipe the chain with a dry rag.\n2. Oil each link.\n3. Wipe it again.',
      '> Keep oil away from the brakes.',
      '## Replace it',
      '| Wear | What to do |\n|---|---|\n| 0.5% | Plan for a new chain |\n| 0.75% | Replace it now |',
    ],
  },
  minimal: { type: 'prose', paragraphs: ['Write your text here.'] },
  awkward: {
    type: 'prose',
    heading: longWord,
    paragraphs: [
      `#### ${markup}`,
      `\`${longWord}\``,
      `\`\`\`\n${longWord}\n\`\`\``,
      '![A small main street](/images/town.svg)',
    ],
  },
};
