import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Ajv } from 'ajv';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { minimalSettings, page, repository } from './support/folders.ts';

const read = (path: string) => readFileSync(join(repository, path), 'utf8');
const markdown = new MarkdownIt();
const tokensOf = (path: string) => markdown.parse(read(path), {});
const docs = readdirSync(join(repository, 'docs')).filter((name) => name.endsWith('.md'));
const manual = ['README.md', ...docs.map((name) => `docs/${name}`)];

/** The links and pictures of a page that lead to this repository, as a path from its root and an anchor. */
function linksOf(path: string) {
  return tokensOf(path)
    .flatMap((token) => token.children ?? [])
    .map((token) => String(token.attrGet('href') ?? token.attrGet('src') ?? ''))
    .filter((address) => address !== '' && !URL.canParse(address))
    .map((address) => {
      const [file, anchor] = address.split('#');
      return { file: file ? posix.join(posix.dirname(path), file) : path, anchor };
    });
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(path: string) {
  return tokensOf(path)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test.each(manual)('the links, anchors and pictures of %s exist', (path) => {
  const broken = linksOf(path).filter(
    ({ file, anchor }) => !existsSync(join(repository, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page of the manual', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(manual.slice(1)));
});

describe('the JSON example', () => {
  const schemaOf = (name: string) => JSON.parse(read(`schema/${name}.schema.json`));
  const schemas = {
    page: schemaOf('page'),
    site: schemaOf('site'),
    template: schemaOf('template'),
    language: schemaOf('language'),
    branch: schemaOf('branch'),
  };
  const ajv = new Ajv({ schemas });

  /** The file that an example is, or is a part of. Any other example has to be a page, so none goes unchecked. */
  function asFile(example: object): [schema: string, file: object] {
    if ('params' in example) return ['template', example];
    if ('holidays' in example) return ['language', example];
    if ('format' in example) return ['site', example];
    if ('name' in example && 'page' in example) return ['branch', example];
    if (['mail', 'analytics', 'redirects', 'search', 'words', 'theme', 'menu'].some((key) => key in example))
      return ['site', { ...minimalSettings, ...example }];
    if ('type' in example) return ['page', page([example])];
    if ('src' in example) return ['page', page([{ type: 'hero', heading: 'Welcome', image: example }])];
    return ['page', example];
  }

  const examples = manual.flatMap((path) =>
    tokensOf(path)
      .filter(({ type, info }) => type === 'fence' && info === 'json')
      // The output of check is no file of a site, and has no schema.
      .filter(({ content }) => !/^\{\s*"problems"/.test(content))
      .map(({ content, map }) => [`${path}:${(map?.[0] ?? 0) + 1}`, content]),
  );

  test.each(examples)('at %s is valid', (_, text) => {
    const [schema, file] = asFile(JSON.parse(text));
    expect(ajv.validate(schema, file), ajv.errorsText()).toBe(true);
  });
});
