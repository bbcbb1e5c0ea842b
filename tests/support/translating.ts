import { minimalSettings, page } from './folders.ts';

const link = (label: string, href: string) => ({ label, href });

/** A site in English alone, with one of everything that a translation touches. */
export const untranslatedSite = {
  '_site.json': {
    ...minimalSettings,
    menu: [link('Home', '/'), link('About', '/about')],
    words: { send: 'Send it' },
    values: { price: '$49', wait: 'two days' },
  },
  'index.json': page([{ type: 'hero', heading: 'Welcome', text: 'Meet [the team](/about#team) in [Avon](/avon).' }]),
  'about.json': `{
  // Written by the owner.
  "title": "About",
  "description": "Who we are.",
  "aliases": ["/us"],
  "blocks": [
    { "type": "hero", "id": "team", "heading": "About us", "text": "Ready in {{site.values.wait}}, for {{site.values.price}}." },
    { "$use": "offer" }
  ]
}
`,
  'avon.json': { template: 'town', values: { town: 'Avon' } },
  '_shared/offer.json': { type: 'call-to-action', heading: 'Come by', actions: [{ $use: 'button' }] },
  '_shared/button.json': link('Our story', '/about'),
  '_templates/town.json': {
    params: { town: { type: 'string' } },
    page: page([{ type: 'hero', heading: 'Repairs in {{town}}' }, { $use: 'offer' }], {
      title: '{{town}}',
      description: 'We come to {{town}}.',
    }),
  },
};
