import { expand } from '../compiler/expand/expand.ts';
import { expandPageFile } from '../compiler/expand/page-file.ts';
import { brokenValue, type Lookup, type Scope } from '../compiler/expand/scope.ts';
import { namesIn } from '../compiler/expand/site-scope.ts';
import { quietScope } from '../compiler/read/foundation.ts';
import type { Template } from '../compiler/expand/template.ts';
import type { Site } from '../compiler/site/site.ts';
import { fieldKinds } from '../fields/kinds.ts';
import { schemaOfKey } from '../fields/walk.ts';
import { branchInLanguage } from '../format/branch.ts';
import { own, valueAt } from '../format/json.ts';
import type { Schema } from '../format/schema.ts';
import { pageSchema } from '../format/page.ts';
import type { Origin } from '../source/finding.ts';
import { visitStrings } from '../source/strings.ts';
import { child, entriesOf, itemsOf, traceFile, type Traced } from '../source/traced.ts';
import { isLayerPath, isPagePath, settingsPath } from '../store/paths.ts';
import type { Manner } from './replace-reading.ts';

// Whether a string is words depends on where it lands, after templates, shared parts and site values.

/** How a typed string reaches visitors. */
export interface Wording {
  manner: Manner;
  /** The files of the pages that show it. */
  pages: Set<string>;
  /** Whether it is a setting, or a part of one, which belongs to no one page. */
  isSiteWide: boolean;
}

/** Text that has the schema of words, but is meant for the owner or for a machine. */
const unreadSettings = [['hours', 'timeZone'], ['mail'], ['confirm'], ['allow']];
const unreadPageKeys = ['allow'];
/** These have a fixed form, and are read all the same. */
const readSettings = ['phone', 'email'];
const webAddress = /^(https?:|mailto:|tel:|sms:)\S*$/;
const innerAddress = /^[/#]\S*$/;

function keyOf({ file, path }: Origin): string {
  return `${file}\n${path.join('\n')}`;
}

/** A template's page with its defaults filled in, and with every section, whatever switches it off. */
function withDefaults({ file, params, page }: Template, scope: Scope): Traced | undefined {
  const unknown: Scope = { ...scope, param: (_, at) => brokenValue(at) };
  const param: Lookup = (name, at) => {
    const [key = '', ...parts] = name.split('.');
    const { default: usual, markdown } = own(params, key) ?? {};
    if (usual === undefined || ['when', 'unless'].includes(String(at.path.at(-1)))) return brokenValue(at);
    const whole = expand(usual, { file: file.path, path: ['params', key, 'default'] }, unknown);
    const found = parts.reduce((value, part) => value && child(value, part), whole);
    return found ? { ...found, broken: false, plain: found.plain ?? markdown !== true } : brokenValue(at);
  };
  return expand(page.value, page.origin, { ...scope, param });
}

/** Returns a lookup for the strings of these files. It gives nothing for a string that is not words. */
export function wordingIn(site: Site, files: ReadonlySet<string>): (at: Origin) => Wording | undefined {
  const { foundation, source } = site;
  const { catalog } = foundation;
  const scope = quietScope(foundation);
  const wordings = new Map<string, Wording>();
  /** Strings that are the whole of an address, a name or a choice somewhere, whatever else they are. */
  const barred = new Set<string>();
  const inAddresses = new Set<string>();
  let shownOn: { page?: string; isSiteWide?: boolean } = {};

  const typedAt = ({ file, path }: Origin): unknown => valueAt(source.files.get(file)?.value, path);
  const noteWords = (at: Origin, manner: Manner, depth = 0): void => {
    if (files.has(at.file)) {
      const key = keyOf(at);
      const wording = wordings.get(key) ?? { manner, pages: new Set(), isSiteWide: false };
      if (wording.manner === 'plain' || manner === 'full') wording.manner = manner;
      if (shownOn.page !== undefined) wording.pages.add(shownOn.page);
      wording.isSiteWide ||= shownOn.isSiteWide === true;
      wordings.set(key, wording);
    }
    // A plain value arrives in one piece, without the site values that went into it.
    const typed = manner === 'plain' && files.has(settingsPath) && depth < 5 ? typedAt(at) : undefined;
    if (typeof typed !== 'string') return;
    for (const [, name = ''] of typed.matchAll(/\{\{\s*site\.([\w.-]+)\s*\}\}/g))
      noteWords({ file: settingsPath, path: name.split('.') }, 'plain', depth + 1);
  };

  const visitText = (traced: Traced, manner: Manner): void => {
    let before = '';
    for (const { text, plain, origin } of traced.pieces ?? [{ ...traced, text: '' }]) {
      const isTarget = manner !== 'plain' && before.lastIndexOf('](') > before.lastIndexOf(')');
      if (isTarget && keyOf(origin) !== keyOf(traced.origin)) inAddresses.add(keyOf(origin));
      else noteWords(origin, plain === true || traced.plain === true ? 'plain' : manner);
      if (!plain) before += text;
    }
  };

  const visit = (schema: Schema | undefined, traced: Traced, manner: Manner): void => {
    if (!schema) return;
    const dialect = schema.field && fieldKinds[schema.field].dialect;
    if (typeof traced.value !== 'string') {
      for (const item of itemsOf(traced)) visit(schema.items, item, dialect ?? manner);
      for (const [key, part] of entriesOf(traced)) visit(schemaOfKey(schema, key), part, manner);
    } else if ((schema.field && !dialect) || schema.enum || schema.const !== undefined || schema.wording === false) {
      if (files.has(traced.origin.file)) barred.add(keyOf(traced.origin));
    } else if (dialect || !schema.pattern?.startsWith('^')) visitText(traced, dialect ?? manner);
    else if (files.has(traced.origin.file)) inAddresses.add(keyOf(traced.origin));
  };
  const visitBlock = (block: Traced): void => {
    const type = child(block, 'type')?.value;
    visit(typeof type === 'string' ? catalog.blocks.get(type)?.schema : undefined, block, 'plain');
  };
  const visitPage = (page: Traced | undefined): void => {
    for (const [key, part] of entriesOf(page)) {
      if (key === 'blocks') itemsOf(part).forEach(visitBlock);
      else if (!unreadPageKeys.includes(key)) visit(schemaOfKey(pageSchema, key), part, 'plain');
    }
  };
  /** A parameter's choices and dates are not words, even where a sentence shows them. */
  const barChoices = (schema: Schema | undefined, traced: Traced | undefined): void => {
    if (!schema || !traced) return;
    if (schema.enum || 'format' in schema) barred.add(keyOf(traced.origin));
    for (const item of itemsOf(traced)) barChoices(schema.items, item);
    for (const [key, part] of entriesOf(traced)) barChoices(schemaOfKey(schema, key), part);
  };

  // What no page shows today is words too: a default, a section that is switched off, an unused shared section.
  for (const template of foundation.templates.values()) {
    if (!template) continue;
    visitPage(withDefaults(template, scope));
    for (const [key, param] of entriesOf(child(traceFile(template.file), 'params')))
      barChoices(template.params[key], child(param, 'default'));
  }
  for (const name of namesIn(source, '_shared')) {
    const part = scope.sharedPart(name, { file: `_shared/${name}.json`, path: [] }, scope.report);
    if (part) [part, ...itemsOf(part)].forEach(visitBlock);
  }

  for (const file of source.files.values()) {
    if (!isPagePath(file.path)) continue;
    const { page, summary } = foundation.pages.compile(file);
    const mayShow =
      files.has(settingsPath) || files.has(file.path) || summary.page?.reads.some((path) => files.has(path));
    if (mayShow === false) continue;
    const expanded = page ?? expandPageFile(file, foundation.templates, scope);
    shownOn = { page: file.path };
    visitPage(expanded?.traced);
    barChoices(expanded?.template?.valuesSchema, expanded?.values);
  }

  shownOn = { isSiteWide: true };
  for (const [key, part] of entriesOf(foundation.traced)) {
    if (readSettings.includes(key)) visitText(part, 'plain');
    else visit(schemaOfKey(catalog.settingsSchema, key), part, key === 'words' ? 'phrase' : 'plain');
  }
  for (const { written, schema } of foundation.contexts.languages.layers.values())
    for (const [key, part] of entriesOf(written))
      if (key !== 'shared') visit(schemaOfKey(schema, key), part, key === 'words' ? 'phrase' : 'plain');
  for (const { layer, inLanguage } of foundation.contexts.branches.values())
    for (const { written } of files.has(layer.written.origin.file) ? [layer, ...inLanguage.values()] : [])
      for (const [key, part] of entriesOf(written)) {
        if (readSettings.includes(key)) visitText(part, 'plain');
        else visit(schemaOfKey(branchInLanguage, key), part, 'plain');
      }
  shownOn = {};
  const values = valueAt(source.files.get(settingsPath)?.value, ['values']);
  visitStrings(values, { file: settingsPath, path: ['values'] }, (text, at) => {
    if (!inAddresses.has(keyOf(at)) && !innerAddress.test(text)) noteWords(at, 'plain');
  });

  const isUnread = ({ file, path }: Origin): boolean => {
    const setting = isLayerPath(file) && path[0] === 'languages' ? path.slice(2) : path;
    const isSetting = file === settingsPath || isLayerPath(file);
    return isSetting && unreadSettings.some((keys) => keys.every((key, index) => setting[index] === key));
  };
  return (at) => {
    const isAddress = webAddress.test(String(typedAt(at)));
    const isNotWords = barred.has(keyOf(at)) || isAddress || isUnread(at);
    return isNotWords ? undefined : wordings.get(keyOf(at));
  };
}
