import type { Compilation } from '../compiler/compile.ts';
import { languagesOf } from '../edit/translate/language.ts';
import { textOf } from '../fields/markdown/parse.ts';
import { tokensOf } from '../fields/markdown/parsers.ts';
import { branchSchema } from '../format/branch.ts';
import { isObject, own, valueAt, type Json, type JsonPath } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import { pageSchema } from '../format/page.ts';
import { routeOfFile } from '../format/route.ts';
import { isSpan } from '../format/span.ts';
import { inWords } from '../format/words.ts';
import { branchesFolder, isContentPath, isPagePath, settingsPath } from '../store/paths.ts';
import { formatSpan } from '../theme/opening-hours.ts';

/** Calls files, fields and values what the studio calls them. `root` is the file's value, in whichever version. */
export interface Naming {
  place: (file: string, root?: Json) => string;
  /** `isPlain` says that the field shows its text just as it is typed. */
  field: (file: string, root: Json | undefined, path: JsonPath) => { name: string; isPlain: boolean };
  /** All that a value says, with the site's values filled in. */
  words: (value: Json | undefined) => string | undefined;
}

const folderNames: Record<string, string> = {
  _shared: 'Shared section',
  _templates: 'Template',
  _branches: 'Branch',
  _languages: 'Language',
};

export function withoutMarkdown(text: string): string {
  return tokensOf(text, 'full')
    .flatMap(({ children }) => (children ? textOf(children) : []))
    .join(' ');
}

export function createNaming({ site, foundation, catalog }: Compilation): Naming {
  const languages = site ? languagesOf(site) : [];
  const filled = (text: string): string =>
    text.replace(/\{\{\s*([\w.-]+)\s*\}\}/g, (_, name: string) => {
      const at = { file: settingsPath, path: [] };
      const found = name.startsWith('site.') ? foundation?.scope.site(name.slice(5), at, () => undefined) : undefined;
      const isText = found && !found.broken && typeof found.value !== 'object';
      return isText ? String(found.value as string | number) : `‹${inWords(name.split('.').at(-1) ?? '')}›`;
    });

  const words: Naming['words'] = (value) => {
    if (value === undefined || value === null) return undefined;
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'string' && isSpan(value)) return formatSpan(value, site?.context.language ?? 'en');
    if (typeof value !== 'object') return filled(String(value));
    const parts = Object.entries(value).flatMap(([key, inner]) => {
      const said = key === 'type' || typeof inner === 'boolean' ? undefined : words(inner);
      return said === undefined ? [] : key.startsWith('/') ? `${key} leads to ${said}` : said;
    });
    return parts.join(' · ') || undefined;
  };

  const place: Naming['place'] = (file, root) => {
    if (file === settingsPath) return '';
    const [top = '', ...rest] = file.split('/');
    if (top === '_public')
      return `${/\.(avif|gif|jpe?g|png|svg|webp)$/i.test(file) ? 'Picture' : 'File'} ${rest.at(-1)}`;
    if (!isContentPath(file)) return `File ${file}`;
    const language = languages.find((entry) => entry.file === file);
    if (language) return `${language.name} settings`;
    if (!isPagePath(file)) {
      const ownName = top === branchesFolder ? words(valueAt(root, ['name'])) : undefined;
      return `${own(folderNames, top) ?? 'Part'} “${ownName ?? inWords(rest.join(' ').replace(/\.json$/, ''))}”`;
    }
    const route = routeOfFile(file);
    const content = site?.routes.files.get(route)?.page?.content;
    return route === '/'
      ? 'Home'
      : (content?.card?.title ?? content?.title ?? words(valueAt(root, ['title'])) ?? route);
  };

  const rootSchema = (file: string, root: Json | undefined): Schema => {
    if (file.startsWith('_templates/')) return { properties: { page: pageSchema } };
    if (file.startsWith(`${branchesFolder}/`)) return branchSchema;
    if (!isPagePath(file)) return file.startsWith('_shared/') ? {} : catalog.settingsSchema;
    const name = valueAt(root, ['template']);
    const values = typeof name === 'string' ? foundation?.templates.get(name)?.valuesSchema : undefined;
    return { properties: { ...pageSchema.properties, ...(values && { values }) } };
  };

  const blockOf = (value: Json | undefined, schema: Schema): { name: string; schema: Schema } | undefined => {
    const type = isObject(value) && !schema.properties ? value['type'] : undefined;
    const block = typeof type === 'string' ? catalog.blocks.get(type) : undefined;
    return block && { name: block.title ?? inWords(block.type), schema: block.schema };
  };

  const field: Naming['field'] = (file, root, path) => {
    const names: string[] = [];
    let [value, schema] = [root, rootSchema(file, root)];
    for (const [depth, key] of path.entries()) {
      const { items, properties = {} } = blockOf(value, schema)?.schema ?? schema;
      [value, schema] = [valueAt(value, [key]), items ?? own(properties, String(key)) ?? {}];
      const isWrapper = depth === 0 && path.length > 1 && (key === 'values' || key === 'page');
      if (typeof key === 'number') {
        const list = names.pop() ?? 'Item';
        names.push(blockOf(value, schema)?.name ?? `${list} ${key + 1}`);
      } else if (!isWrapper) names.push(schema.title ?? (key.startsWith('/') ? `Where ${key} leads` : inWords(key)));
    }
    const isPlain = schema.type === 'string' && schema.field !== 'text' && schema.field !== 'paragraphs';
    return { name: names.join(' › '), isPlain };
  };

  return { place, field, words };
}
