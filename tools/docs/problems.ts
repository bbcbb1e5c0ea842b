import { builtInCatalog } from '../../src/blocks/catalog.ts';
import type { CodeEntry } from '../../src/format/codes.ts';

const introduction = `# Problems

Each problem that \`check\`, \`build\` and \`dev\` report has a file, a line and column, and a code:

\`\`\`
pages-json/locations/debary.json:12:15  error  unknown-block
  12 |     { "type": "testimonial",
     |               ^^^^^^^^^^^^^
  There is no block called "testimonial". Did you mean "testimonials"?
\`\`\`

A mistake in a template or shared part is reported once, there, however many pages use it. A bad value is reported at the value.

Codes never change, though the wording of messages may. [The command line](command-line.md) has the options of \`check\`, its exit statuses and its JSON.`;

function section(heading: string, text: string, belongs: (entry: CodeEntry) => boolean): string {
  const rows = Object.entries(builtInCatalog.codes)
    .filter(([, entry]) => belongs(entry))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([code, { meaning, fix }]) => `| \`${code}\` | ${meaning} | ${fix} |`.replace(/(?<=\s)_[\w.]*\w/g, '`$&`'));
  return [`## ${heading}`, '', text, '', '| Code | Meaning | What to do |', '| --- | --- | --- |', ...rows].join('\n');
}

/** The text of docs/problems.md. */
export function problemsPage(): string {
  return `${[
    '<!-- Made from src/format/codes.ts and the blocks by `npm run generate`. -->',
    introduction,
    section(
      'Errors',
      'An error stops a build, and leaves the last one as it was. In a draft, errors are shown as warnings.',
      ({ severity, launch }) => severity === 'error' && !launch,
    ),
    section(
      'Warnings',
      'A warning does not stop a build. Advice that applies to more than five pages is given once, with their number. A page, or `_site.json` for the whole site, accepts a warning with a reason: `"allow": { "unlinked-page": "Reached from a printed flyer." }`.',
      ({ severity, pedantic }) => severity === 'warning' && !pedantic,
    ),
    section(
      'Newer warnings',
      'An earlier release built such sites without a word. So that an upgrade does not turn CI red, `--strict` and `--launch` let these pass, and only `--pedantic` fails on them.',
      ({ pedantic }) => pedantic === true,
    ),
    section(
      'The launch checklist',
      'These are errors under `--launch`, and are not reported otherwise.',
      ({ launch }) => launch === true,
    ),
  ].join('\n\n')}\n`;
}
