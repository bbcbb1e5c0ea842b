import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { getLanguageService, TextDocument } from 'vscode-json-languageservice';
import { mainstreet, serve } from '../../../tests/support/command-line.ts';
import {
  makeSite,
  page,
  readFiles,
  repository,
  shopFolder,
  temporaryFolder,
  writeFiles,
} from '../../../tests/support/folders.ts';
import { builtInCatalog } from '../../blocks/catalog.ts';
import { isPagePath } from '../../store/paths.ts';
import { readSite } from '../../store/site-source.ts';
import { diskStore } from '../../store/store.ts';
import { editorSchemaFiles, editorSettings } from './files.ts';
import { writtenSchemas } from './written-schemas.ts';

const shop = readSite(shopFolder);

/** VS Code's own JSON service, set up from a project's settings. In a text, | marks the cursor. */
function openProject(project: string) {
  const root = `${pathToFileURL(project).href.replace(/\/$/, '')}/`;
  const service = getLanguageService({
    schemaRequestService: async (uri) => readFileSync(fileURLToPath(uri), 'utf8'),
    workspaceContext: { resolveRelativePath: (path, from) => new URL(path, from).href },
  });
  const settings = JSON.parse(readFileSync(join(project, '.vscode/settings.json'), 'utf8'));
  service.configure({
    schemas: settings['json.schemas'].map(({ url, fileMatch }: { url: string; fileMatch: string[] }) => ({
      uri: new URL(url, root).href,
      fileMatch,
    })),
  });
  const open = (path: string, text: string) => {
    const document = TextDocument.create(`${root}pages-json/${path}`, 'json', 1, text.replace('|', ''));
    return [document, document.positionAt(text.indexOf('|')), service.parseJSONDocument(document)] as const;
  };
  return {
    offers: async (path: string, text: string) =>
      (await service.doComplete(...open(path, text)))?.items.map(({ label }) => label.replaceAll('"', '')),
    hover: async (path: string, text: string) =>
      JSON.stringify((await service.doHover(...open(path, text)))?.contents).replaceAll('\\\\', ''),
    complaints: async (path: string, text: string) => {
      const [document, , parsed] = open(path, `|${text}`);
      const strict = { comments: 'error', trailingCommas: 'error' } as const;
      return (await service.doValidation(document, parsed, strict)).map(({ message }) => message);
    },
  };
}

describe('in VS Code', () => {
  const project = writeFiles(temporaryFolder(), { '.vscode/settings.json': editorSettings() });
  writeFiles(project, editorSchemaFiles({ ...shop, store: diskStore(join(project, 'pages-json')) }, builtInCatalog));
  const editor = openProject(project);
  const inBlocks = (block: string) => `{ "title": "T", "description": "D", "blocks": [${block}] }`;

  test.each([
    ['a.json', '|', 'local-repair page'],
    ['a.json', '{ | }', 'title'],
    ['a/b.json', inBlocks('|'), 'pricing-table'],
    ['a.json', inBlocks('{ "type": "|" }'), 'testimonials'],
    ['a.json', inBlocks('{ "type": "hero", | }'), 'actions'],
    ['a.json', inBlocks('{ "type": "faq", "mode": "|" }'), 'multiple'],
    ['a.json', inBlocks('{ "type": "card-grid", "items": [{ "icon": "|" }] }'), 'wrench'],
    ['a.json', inBlocks('{ "$use": "|" }'), 'financing'],
    ['a.json', '{ "template": "|" }', 'local-repair'],
    ['a.json', '{ "template": "local-repair", "values": { | } }', 'cityPage'],
    ['a.json', '{ "template": "local-repair", "values": { "kind": | } }', 'county'],
    ['a.json', '{ "template": "city", "values": { "blocks": [{ "type": "|" }] } }', 'steps'],
    ['_site.json', '{ "address": { | } }', 'postalCode'],
    ['_templates/t.json', '{ "params": { "a": { | } } }', 'advice'],
    ['_templates/t.json', '{ "page": { "blocks": [{ "type": "faq", | }] } }', 'when'],
    ['_shared/s.json', '{ "type": "faq", | }', 'items'],
    ['_shared/s.json', '[{ "type": "|" }]', 'hero'],
  ])('%s at %s offers %s', async (path, text, expected) => {
    expect(await editor.offers(path, text)).toContain(expected);
  });

  test("one template's values are not offered for another", async () => {
    expect(await editor.offers('a.json', '{ "template": "city", "values": { | } }')).not.toContain('cityPage');
  });

  test.each([
    ['a.json', inBlocks('{ "type": "hero", "hea|ding": "H" }'), 'The main heading of the page'],
    ['a.json', inBlocks('{ "type": "fa|q" }'), 'Questions that open'],
    ['a.json', '{ "template": "city", "values": { "ci|ty": "X" } }', 'as locals write it'],
    ['_site.json', '{ "na|me": "X" }', 'The name of the business'],
  ])('%s at %s explains: %s', async (path, text, expected) => {
    expect((await editor.hover(path, text)).replaceAll('&nbsp;', ' ')).toContain(expected);
  });

  test('no file of the shop draws a complaint, even with a comment and a trailing comma', async () => {
    for (const { path, text } of shop.files.values())
      expect(await editor.complaints(path, `// A note\n${text.replace(/\s*([}\]])\s*$/, ',$1')}`), path).toEqual([]);
  });

  test.each([
    [inBlocks('{ "type": "hero" }'), 'Missing property "heading".'],
    [
      inBlocks('{ "type": "card-grid", "items": [{ "title": "T", "icon": "nope" }] }'),
      'There is no icon of this name.',
    ],
    ['{ "template": "city", "values": { "city": "X", "twon": 1 } }', 'Property twon is not allowed.'],
  ])('%s draws one complaint', async (text, expected) => {
    expect(await editor.complaints('a.json', text)).toEqual([expected]);
  });

  test('this checkout needs no set-up', async () => {
    expect(await openProject(repository).offers('a.json', '{ | }')).toContain('blocks');
  });
});

test('dev keeps the schemas fresh, and check writes nothing', async () => {
  const site = makeSite({ 'index.json': page() });
  const schema = join(dirname(site), '.vscode/schema/site/page.schema.json');
  const before = readFiles(dirname(site));
  expect(mainstreet(['check', '--site', site]).status).toBe(0);
  expect(readFiles(dirname(site))).toEqual(before);

  writeFiles(dirname(site), editorSchemaFiles(readSite(site), builtInCatalog));
  const { stop } = await serve(['dev', '--site', site]);
  try {
    writeFiles(site, { '_templates/t.json': { params: { brandNew: { type: 'string' } }, page: page() } });
    await expect.poll(() => readFileSync(schema, 'utf8').includes('brandNew'), { timeout: 30_000 }).toBe(true);
  } finally {
    await stop();
  }
});

test('stock ajv takes the published schemas, and they take the shop', () => {
  const schemas = writtenSchemas(builtInCatalog);
  const isPage = new Ajv({ strict: true, code: { optimize: false } }).compile(schemas['page.schema.json'] ?? {});
  const ajv = new Ajv({ strict: true, code: { optimize: false }, schemas: Object.values(schemas) });
  for (const { path, value } of shop.files.values()) {
    if (isPagePath(path)) expect(isPage(value), path).toBe(true);
    else if (!path.startsWith('_shared'))
      expect(ajv.validate(path === '_site.json' ? 'site.schema.json' : 'template.schema.json', value), path).toBe(true);
  }
  expect(isPage(page([{ type: 'hero' }]))).toBe(false);
});
