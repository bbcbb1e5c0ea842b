import { isDeepStrictEqual } from 'node:util';
import type { Compilation } from '../../compiler/compile.ts';
import { valueAt, type Json, type Schema } from '../../format/json.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { isPagePath } from '../../store/paths.ts';
import { linkedAmong } from '../../store/places.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { publicAddressOf } from './tickets.ts';
import { isUploadable } from './upload.ts';

// What an editor of a hosted studio may not change. Under `dev`, whoever edits owns the folder anyway.

/** The settings that decide what code visitors run, where their messages go, and which address the server asks. */
const guardedSettings = [
  { path: ['url'], name: 'the site’s web address' },
  { path: ['mail', 'origin'], name: 'the other mail server' },
  { path: ['scripts'], name: 'the site’s scripts' },
  { path: ['theme', 'stylesheet'], name: 'the site’s stylesheet' },
];

/** As pages these are drafts that nobody checks, but a host, a bundler or a package manager would obey them. */
const toolFiles = /^(package(-lock)?|npm-shrinkwrap|[tj]sconfig|deno|vercel|now|firebase|wrangler|composer)\.json$/i;

function refusal(what: string): UsageError {
  return new UsageError(`Only whoever looks after the site can change ${what}. Take that change back, and try again.`);
}

/** It compares expanded settings, so it makes no difference in which file or by what means a change was made. */
export function requireGuardedSettingsKept(before: Compilation, after: Compilation): void {
  for (const { path, name } of guardedSettings) {
    const [was, is] = [before, after].map(({ foundation }) => valueAt(foundation?.traced?.value as Json, path));
    if (!isDeepStrictEqual(was, is)) throw refusal(name);
  }
}

/** Paths that are no content at all, or lead out of the site folder, are refused for everyone where they are written. */
export function requireEditorsFiles(source: SiteSource, paths: readonly string[]): void {
  const isCode = (path: string): boolean => (publicAddressOf(path) ? !isUploadable(path) : toolFiles.test(path));
  const parts = [...source.files.keys()].filter((path) => !isPagePath(path));
  const refused = paths.find(isCode) ?? linkedAmong(source.store.realFolder(), paths, parts)[0];
  if (refused !== undefined) throw refusal(`the file ${publicAddressOf(refused) ?? refused}`);
}

function withHelp(schema: Schema, [key, ...rest]: readonly string[], help: string): Schema {
  if (key === undefined) return { ...schema, help };
  const inner = schema.properties?.[key];
  return inner ? { ...schema, properties: { ...schema.properties, [key]: withHelp(inner, rest, help) } } : schema;
}

/** Says so at the field, before anything is typed there. */
export function withGuardedSettingsNoted(settingsSchema: Schema): Schema {
  const help = 'Only whoever looks after the site can change this.';
  return guardedSettings.reduce((schema, { path }) => withHelp(schema, path, help), settingsSchema);
}
