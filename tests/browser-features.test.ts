import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { group } from 'd3-array';
import { expect, test } from 'vitest';
import { browserTargets } from '../src/app/browser-targets.ts';
import { buildSite } from './support/command-line.ts';
import { exampleSiteFiles } from './support/examples.ts';
import { makeSite, readFiles, repository } from './support/folders.ts';

// The bundler lowers syntax, but neither CSS nor calls. This looks their names up in MDN's tables.

const { css, api, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const targets = browserTargets.map((target) => /([a-z]+)(.+)/.exec(target)?.slice(1) as [string, string]);

/** Newer than the targets, with what an older browser does instead. */
const harmless: Record<string, string> = {
  ':has': 'A wide table is squeezed on a phone, and does not scroll.',
  ':details-content': 'Closed answers are not printed, nor opened by a link while scripts are off.',
  'content-visibility': 'It stands only in those rules.',
  'text-size-adjust': 'Only phones enlarge text, and they have it.',
  'text-wrap': 'Lines break as usual.',
  'forced-color-adjust': 'Safari forces no colours, and Firefox recolours a few marks.',
  'break-after: avoid': 'A heading may end a column or a sheet.',
  'align-content: start': 'It is new only for flex boxes, and is used on grids.',
  'color-scheme': 'On a dark page, scroll bars and date pickers stay light.',
  dvh: 'The same rule in vh stands before it.',
  'scrollbar-width': 'The scroll bar is as usual.',
  'overscroll-behavior': 'A swipe past the last picture may go back a page.',
  'scroll-snap-stop': 'A hard swipe may pass a picture.',
  '.showModal()': "It is looked for first, and a gallery's pictures stay links.",
  '.startViewTransition()': 'React calls it only under a <ViewTransition>.',
  '.skipTransition()': 'Likewise.',
  '.getState()': 'React first looks for `navigation`.',
  '.requestSubmit()': "It is only named, in one of React's messages.",
  '.equals()': 'It is looked for first.',
  'Temporal.Duration': 'It is only named, in a string.',
  '.captureStackTrace()': 'It is looked for first.',
  'Error.captureStackTrace': 'Likewise.',
};

function isTooNew(feature: Identifier | undefined, hasPrefixedTwin = false) {
  const support = feature?.['__compat']?.support;
  const lacks = ([browser, version]: [string, string]) =>
    ![support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, prefix, alternative_name: alias }) =>
          added &&
          !flags &&
          (hasPrefixedTwin || !(prefix ?? alias)) &&
          added.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0,
      );
  return support !== undefined && targets.some(lacks);
}

const captured = (text: string, pattern: RegExp) => [
  ...new Set(Array.from(text.matchAll(pattern), ([, name]) => name)),
];

function newStyles(sheets: string) {
  const styles = sheets.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');
  const selectors = captured(styles, /([^{};]+)\{/g).join('\n');
  const declarations = captured(styles, /(?<=[{;])\s*([\w-]+:[^{};]+)(?=[;}])/g).map((line) => line.split(/:(.*)/s));
  const values = declarations.map(([, value]) => value).join('\n');
  const isPrefixed = (name: string) => new RegExp(`-(webkit|moz)-${name}\\b`).test(styles);
  return [
    ...captured(selectors, /@([\w-]+)/g).flatMap((name) => (isTooNew(css['at-rules'][name]) ? `@${name}` : [])),
    ...captured(selectors, /(?<!@[^\n]*):([\w-]+)/g).flatMap((name) =>
      isTooNew(css.selectors[name]) ? `:${name}` : [],
    ),
    ...(/@media[^\n]*[<>]/.test(selectors) && isTooNew(css['at-rules'].media.range_syntax) ? ['@media (a < b)'] : []),
    ...declarations.flatMap(([name, value]) => {
      if (isTooNew(css.properties[name], isPrefixed(name))) return name;
      const keywords = captured(value, /(?<![\w-])([a-z][a-z-]+)/g);
      return keywords.flatMap((word) =>
        isTooNew(css.properties[name]?.[word], isPrefixed(word)) ? `${name}: ${word}` : [],
      );
    }),
    ...captured(values, /([\w-]+)\(/g).flatMap((name) =>
      isTooNew(css.types[name] ?? css.types.color[name]) ? `${name}()` : [],
    ),
    ...captured(values, /\d([sdl]v[hw])\b/g).filter(() => isTooNew(css.types.length.viewport_percentage_units_dynamic)),
    ...captured(values, /\d(cq[whib])\b/g).filter(() => isTooNew(css.types.length.container_query_length_units)),
    ...captured(values, /\d(r?lh)\b/g).filter((unit) => isTooNew(css.types.length[unit])),
  ];
}

const globals = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
const members = group(
  Object.values(globals).flatMap((owner) => Object.entries(owner)),
  ([name]) => name.replace(/_static$/, ''),
);

/** The owner of a method cannot be seen in a bundle, so a method counts only if neither the bundle nor an older thing has one of that name. */
function newCalls(script: string) {
  const isNewMethod = (name: string) =>
    members.get(name)?.every(([, feature]) => isTooNew(feature)) &&
    !new RegExp(`\\.${name}=[^=]|[{},;]${name}(:|\\([^()]*\\)\\{)`).test(script);
  const isNewStatic = ([owner, name]: string[]) =>
    Object.hasOwn(globals, owner) && isTooNew(globals[owner][`${name}_static`] ?? globals[owner][name]);
  return [
    ...captured(script, /(?<!\.)\.(\w+)\(/g).flatMap((name) => (isNewMethod(name) ? `.${name}()` : [])),
    ...captured(script, /(?<![\w.$])([A-Z]\w+\.\w+)/g).filter((path) => isNewStatic(path.split('.'))),
    ...captured(script, /(?:new |(?<![\w.$])(?=\w+\())(\w{4,})/g).filter((name) =>
      isTooNew(globals[name] ?? api.Window[name]),
    ),
  ];
}

test('what visitors get keeps to the browsers that the manual names', async () => {
  const built = Object.entries(readFiles(buildSite(makeSite((await exampleSiteFiles()).files))));
  const textOf = (ending: string) => built.flatMap(([path, text]) => (path.endsWith(ending) ? text : [])).join('\n');
  const styles = [...captured(textOf('.html'), /<style[^>]*>(.*?)<\/style>/gs), textOf('.css')].join('\n');
  expect([styles, textOf('.js')]).toEqual([expect.stringContaining('display:grid'), expect.stringContaining('.push(')]);
  const found = new Set([...newStyles(styles), ...newCalls(textOf('.js'))]);
  expect([...found].filter((name) => !(name in harmless))).toEqual([]);

  const manual = readFileSync(join(repository, 'docs/visitors.md'), 'utf8').toLowerCase();
  for (const target of targets) expect(manual).toContain(target.join(' '));
});

test('the check notices what is newer than any target', () => {
  expect(newStyles('@scope (a){a:open{field-sizing:content;top:anchor(top);color:red}}')).toEqual([
    '@scope',
    ':open',
    'field-sizing',
    'top: anchor',
    'anchor()',
  ]);
  expect(newCalls('a.map(b).isSubsetOf(c);Promise.try(d);new URLPattern')).toEqual([
    '.isSubsetOf()',
    '.try()',
    'Promise.try',
    'URLPattern',
  ]);
});
