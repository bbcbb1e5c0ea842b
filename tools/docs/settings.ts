import { builtInCatalog } from '../../src/blocks/catalog.ts';
import { pageSchema } from '../../src/format/page.ts';
import { keyTable } from './keys.ts';

export function settingsReference(): string {
  const words = Object.entries(builtInCatalog.words).map(([key, usual]) => `| \`${key}\` | ${usual} |`);
  return `<!-- Made from the schemas by "npm run generate". -->

# Settings reference

The keys of \`_site.json\` and of a page. The kinds are explained in the [block reference](blocks.md). A required key
inside an optional one is needed only when that one is given.

## \\_site.json

${keyTable(builtInCatalog.settingsSchema, (key) => (/^(words|hours\.weekly)$|links$/.test(key) ? 'inside' : undefined))}

\`links\` is a list of \`{ "label": "Contact", "href": "/contact" }\`. \`hours.weekly\` names each open day:

\`\`\`json
{
  "format": 1,
  "name": "Corner Shop",
  "url": "https://example.com",
  "hours": {
    "timeZone": "America/Chicago",
    "weekly": { "friday": ["09:00-12:00", "13:00-18:00"], "saturday": ["09:00-14:00"] },
    "exceptions": [{ "date": "2027-12-25", "label": "Christmas Day" }]
  },
  "announcement": { "text": "Closed on Christmas Day.", "start": "2027-12-11", "end": "2027-12-25" }
}
\`\`\`

Holiday hours are listed from 30 days before their date. An announcement with dates is shown by the visitor's browser,
so it needs no new build on the day, but it appears just after the page does and not at all without JavaScript.

## A page

${keyTable(pageSchema)}

## Words

\`"words": { "send": "Enviar" }\` in \`_site.json\` replaces any of these. Keep the \`{slots}\`. A page in Spanish,
French, German or Portuguese has them [translated already](languages.md#the-engines-own-words).

| Key | Usual words |
|---|---|
${words.join('\n')}
`;
}
