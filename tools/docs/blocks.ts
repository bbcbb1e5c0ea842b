import { builtInBlocks } from '../../src/blocks/built-in.ts';
import { blockSchema } from '../../src/format/block.ts';
import { compactJson } from '../../src/format/compact-json.ts';
import type { Schema } from '../../src/format/schema.ts';
import { pageQuery } from '../../src/format/page-query.ts';
import type { BlockDefinition } from '../../src/kit/definition.ts';
import { keyTable } from './keys.ts';

const shared: Schema = blockSchema('block', '', {});

function section({ type, schema, examples }: BlockDefinition): string {
  const skip = (key: string, inner: Schema): 'row' | 'inside' | undefined => {
    if (key === 'type' || (shared.properties?.[key] && inner.description === shared.properties[key].description))
      return 'row';
    return /(^|\.)(actions?|specs|links)$/.test(key) ? 'inside' : undefined;
  };
  const example = compactJson(examples['typical'] ?? {}, 100);
  return `## ${type}\n\n${schema.description ?? ''}\n\n${keyTable(schema, skip)}\n\n\`\`\`json\n${example}\n\`\`\``;
}

export function blockReference(): string {
  return `<!-- Made from the blocks by "npm run generate". -->

# Block reference

A page is a list of blocks. \`npm start\` shows more examples of each, rendered, at \`/_blocks\`.
A site can add [blocks of its own](own-blocks.md).

${builtInBlocks.map(({ type }) => `[${type}](#${type})`).join(' · ')}

Every block has a \`type\`, and may have these keys:

${keyTable(shared, (key) => (key === 'type' ? 'row' : undefined))}

| Kind | Written as |
|---|---|
| text | Shown exactly as typed. |
| body text | Text with \`**bold**\`, \`*italics*\`, \`\` \`code\` \`\` and \`[links](/contact)\`. \`\\n\\n\` starts a paragraph. |
| link | A route, a file in \`_public\`, an \`#anchor\`, or an \`https:\`, \`http:\`, \`mailto:\`, \`tel:\` or \`sms:\` address. Other sites open in a new tab. |
| picture | \`{ "src": "/images/shop.jpg", "alt": "What it shows" }\`, with the file in \`_public\`. \`"focus": [50, 20]\` is the point that every crop keeps, in percent from the left and the top. |
| icon | The name of a [Lucide](https://lucide.dev/icons) icon. |
| query | [A choice of pages](#queries). |
| \`action\`, \`actions\` | \`{ "label": "Call", "href": "tel:{{site.phone}}", "icon": "phone" }\`; the icon is optional. A \`topic\` is shown and sent by the form that the button leads to. |
| \`links\` | A list of \`{ "label": "Contact", "href": "/contact" }\`. |
| \`specs\` | A list of \`{ "label": "Weight", "value": "9 kg" }\`. |

Backgrounds alternate, and heading levels follow from position, without any key.

${builtInBlocks.map(section).join('\n\n')}

## Queries

${keyTable(pageQuery)}

Drafts and aliases are never listed, and a page lists itself only if it is pinned. Ties in any order go by route. A list
with no \`pageSize\` continues on a second page after 200.

### With groups

The list's \`limit\` applies to each group that has none of its own. A page in the list's \`pin\` comes first in each group
that it fits, or above the first heading if it fits none; the groups still list their other pages.

### With chips

Each chip is a link to a page of its own, \`ROUTE/-/TAG\`, which continues at \`ROUTE/-/TAG/page/2\`. It shows the pages
with that tag, without group headings, and is \`noindex\`. \`ROUTE?category=TAG\` leads there too. Maps and the not-found
page show no chips.

| The list | \`limit\` |
|---|---|
| Is typed on its page | Is the size of a page, so that the list and every chip reach all their pages. Groups keep their limits until a chip is chosen. |
| Also has \`pageSize\` | Caps the list and each chip |
| Is in a template or a shared part | Caps the list and each chip, since every page that shows it gets its own files |
`;
}
