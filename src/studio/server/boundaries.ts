import type { Compilation } from '../../compiler/compile.ts';
import type { ContextKey } from '../../compiler/read/context.ts';
import { loadFoundation, type Foundation } from '../../compiler/read/foundation.ts';
import type { JoinedSources } from '../../deploy/send.ts';
import { isSameJson, parseText, removeValue, setValue } from '../../edit/json-text.ts';
import type { Edits } from '../../edit/plan.ts';
import { isObject, valueAt, type Json, type JsonPath } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { fileType } from '../../publish/file-types.ts';
import { isPagePath, settingsPath } from '../../store/paths.ts';
import { linkedAmong } from '../../store/places.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { publicAddressOf } from './tickets.ts';

// What an editor of a hosted studio may not change. Under `dev`, whoever edits owns the folder anyway.

/** The settings that decide what code visitors run, where their messages go, and which address the server asks. */
const guardedSettings = [
  { path: ['url'], name: 'the site’s web address' },
  { path: ['mail', 'origin'], name: 'the other mail server' },
  { path: ['scripts'], name: 'the site’s scripts' },
  // Google's tag runs whatever scripts the owner of the ID gives it.
  { path: ['analytics', 'id'], name: 'the ID for visitor statistics' },
  // A script that says nothing of consent follows this.
  { path: ['analytics', 'consent'], name: 'whether visitors are asked first' },
  { path: ['theme', 'stylesheet'], name: 'the site’s stylesheet' },
];

/** As pages these are drafts that nobody checks, but a host, a bundler or a package manager would obey them. */
const toolFiles = /^(package(-lock)?|npm-shrinkwrap|[tj]sconfig|deno|vercel|now|firebase|wrangler|composer)\.json$/i;

function refusal(what: string): UsageError {
  return new UsageError(`Only whoever looks after the site can change ${what}. Take that change back, and try again.`);
}

function settingAt(foundation: Foundation | undefined, path: JsonPath): Json | undefined {
  return valueAt(foundation?.traced?.value as Json | undefined, path);
}

/** It compares expanded settings, so it makes no difference in which file or by what means a change was made. */
function guardedChanges(before: Foundation | undefined, after: Foundation | undefined): typeof guardedSettings {
  return guardedSettings.filter(({ path }) => !isSameJson(settingAt(before, path), settingAt(after, path)));
}

/** The same, in each branch and language of either. One that has errors counts too, since it may be mended later. */
function guardedChangesAnywhere(before: Foundation | undefined, after: Foundation | undefined): typeof guardedSettings {
  const all = [before?.contexts, after?.contexts].filter((contexts) => contexts !== undefined);
  const codes = new Set([undefined, ...all.flatMap(({ languages }) => [...languages.layers.keys()])]);
  const ids = new Set([undefined, ...all.flatMap(({ branches }) => [...branches.keys()])]);
  const keys = [...codes].flatMap((languageCode) => [...ids].map((branch) => ({ languageCode, branch })));
  const seenFrom = (
    foundation: Foundation | undefined,
    key: ContextKey,
    [name = '', ...rest]: string[],
  ): Json | undefined =>
    valueAt(
      foundation?.contexts.load(key).scope.setting(name, { file: settingsPath, path: [] }, () => undefined)?.value,
      rest,
    );
  const inSettings = guardedChanges(before, after);
  return guardedSettings.filter(
    (setting) =>
      inSettings.includes(setting) ||
      keys.slice(1).some((key) => !isSameJson(seenFrom(before, key, setting.path), seenFrom(after, key, setting.path))),
  );
}

export function requireGuardedSettingsKept(before: Compilation, after: Compilation): void {
  const [changed] = guardedChangesAnywhere(before.foundation, after.foundation);
  if (changed) throw refusal(changed.name);
}

/** Joined with others' commits, a harmless edit could undo their change to a setting, or fill a value that it now uses. */
export function requireGuardedSettingsJoined(sourceOf: JoinedSources, { catalog }: Compilation): void {
  const load = (side: Parameters<JoinedSources>[0]): Foundation => loadFoundation(sourceOf(side), catalog);
  const [joined, theirs] = [load('joined'), load('theirs')];
  const differing = guardedChangesAnywhere(theirs, joined);
  if (differing.length === 0) return;
  // What was set by hand in this very folder may go out.
  const unaccounted = [
    ...guardedChangesAnywhere(load('base'), theirs),
    ...guardedChangesAnywhere(load('mine'), joined),
  ];
  const changed = differing.find((setting) => unaccounted.includes(setting));
  if (changed)
    throw new UsageError(
      `Joined with someone else’s changes, yours would change ${changed.name}, which only whoever looks after the site can do. Choose their version, or take your change back.`,
    );
}

/** Keeps today's guarded settings in an earlier version, which could otherwise never be restored. Gives notes. */
export function keepGuardedSettings(edits: Edits, today: Compilation, earlier: Compilation): string[] {
  return guardedChanges(today.foundation, earlier.foundation).flatMap(({ path, name }) => {
    const value = settingAt(today.foundation, path);
    const holder = valueAt(parseText(edits.textOf(settingsPath)), path.slice(0, -1)) ?? {};
    // Where it came from elsewhere, saving says what is in the way.
    if (!earlier.site || !isObject(holder) || '$use' in holder) return [];
    edits.update(settingsPath, (text) => (value === undefined ? removeValue(text, path) : setValue(text, path, value)));
    return `Nothing was changed about ${name}.`;
  });
}

/** Pictures, fonts, video, sound, captions and PDFs. Any other file in _public may be code, or tell a host what to do. */
export function isMedia(path: string): boolean {
  return /^(image|font|video|audio)\/|^text\/vtt|^application\/pdf/.test(fileType(path));
}

/** Paths that are no content at all, or lead out of the site folder, are refused for everyone where they are written. */
export function requireEditorsFiles(source: SiteSource, paths: readonly string[]): void {
  const isCode = (path: string): boolean => (publicAddressOf(path) ? !isMedia(path) : toolFiles.test(path));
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
