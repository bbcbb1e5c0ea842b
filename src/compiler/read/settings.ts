import type { Reference } from '../../fields/rules.ts';
import { noteFields } from '../../fields/walk.ts';
import { isObject } from '../../format/json.ts';
import type { Schema } from '../../format/schema.ts';
import { currentFormat, type SiteSettings } from '../../format/site.ts';
import { closesBeforeOpening, untilMidnight } from '../../format/span.ts';
import { quote } from '../../messages/phrases.ts';
import { didYouMean } from '../../messages/suggest.ts';
import { aboutFile, type Finding, type Report } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { child, entriesOf, itemsOf, nearest, traceFile, type Traced } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { expand } from '../expand/expand.ts';
import type { Scope } from '../expand/scope.ts';
import { checkMenu } from '../look/check-menu.ts';
import { validate } from '../validate/validate.ts';
import { createContext, type Context } from './context.ts';

export interface LoadedSettings {
  traced?: Traced;
  /** Absent when _site.json has errors. */
  context?: Context;
  references: Reference[];
}

/** A reason to check nothing else: every other message would be about the wrong folder or the wrong format. */
export function refusal(source: SiteSource): Finding | undefined {
  const file = source.files.get(settingsPath);
  if (!file) {
    const hint =
      'Point --site at the folder that has one, or create it: { "format": 1, "name": "...", "url": "https://..." }';
    return aboutFile(settingsPath, 'missing-site-file', 'This folder has no _site.json.', hint);
  }
  const format = isObject(file.value) ? file.value['format'] : undefined;
  if (typeof format !== 'number' || format <= currentFormat) return undefined;
  const message = `This site is in format ${format}, and this version of Mainstreet reads format ${currentFormat}.`;
  return {
    code: 'newer-format',
    at: { file: settingsPath, path: ['format'] },
    message,
    hint: 'Update Mainstreet. Nothing has been changed.',
  };
}

/** Making a formatter takes long enough to be felt with thousands of branches. The list lacks only other names for these. */
const timeZones = new Set(Intl.supportedValuesOf('timeZone'));

function isTimeZone(name: string): boolean {
  if (timeZones.has(name)) return true;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

export function checkTimes({ hours, announcement }: SiteSettings, traced: Traced, report: Report): void {
  if (announcement?.start && announcement.end && announcement.end < announcement.start) {
    report({
      code: 'invalid-value',
      at: nearest(traced, ['announcement', 'end']).origin,
      detail: { rule: 'dateOrder' },
      message: 'The announcement ends before it starts.',
      hint: 'Correct one of the dates.',
    });
  }
  if (!hours) return;
  if (!isTimeZone(hours.timeZone)) {
    const hint = didYouMean(hours.timeZone, [...timeZones], 'Use a name like America/Chicago or Europe/London.');
    report({
      code: 'invalid-value',
      at: nearest(traced, ['hours', 'timeZone']).origin,
      detail: { rule: 'timeZone' },
      message: `There is no time zone called ${quote(hours.timeZone)}.`,
      hint,
    });
  }
  for (const [index, { date, until = date }] of (hours.exceptions ?? []).entries()) {
    if (until >= date) continue;
    report({
      code: 'invalid-value',
      at: nearest(traced, ['hours', 'exceptions', index, 'until']).origin,
      detail: { rule: 'dateOrder' },
      message: 'These days end before they start.',
      hint: 'Correct one of the dates.',
    });
  }
  const usual = entriesOf(nearest(traced, ['hours', 'weekly'])).map(([, day]) => day);
  const special = itemsOf(child(nearest(traced, ['hours']), 'exceptions')).map((exception) =>
    child(exception, 'hours'),
  );
  for (const day of [...usual, ...special]) {
    let previousClose = '';
    for (const span of itemsOf(day)) {
      const [open = '', close = ''] = untilMidnight(span.value as string).split('-');
      const isBackwards = closesBeforeOpening(span.value as string);
      if (isBackwards || open < previousClose) {
        const message = isBackwards
          ? 'This span closes before it opens.'
          : 'This span starts before the one ahead of it ends.';
        report({
          code: 'invalid-value',
          at: span.origin,
          detail: { rule: isBackwards ? 'spanOrder' : 'spanOverlap' },
          message,
          hint: 'Use the 24-hour clock, where 5 pm is 17:00. If it really is open from morning until after 04:00, end at 24:00 and start the next day at 00:00.',
        });
      }
      if (!isBackwards) previousClose = close;
    }
  }
}

export function loadSettings(file: SourceFile | undefined, schema: Schema, scope: Scope): LoadedSettings {
  if (file?.value === undefined) return { references: [] };
  const written = traceFile(file);
  const traced = expand(written.value, written.origin, scope) ?? written;
  let valid = validate(schema, traced, '_site.json', scope.report);
  const report: Report = (finding) => {
    valid = false;
    scope.report(finding);
  };
  const settings = traced.value as SiteSettings;
  if (valid) checkTimes(settings, traced, report);
  if (valid) checkMenu(child(traced, 'menu'), report);
  if (valid && !URL.canParse(settings.url)) {
    report({
      code: 'invalid-value',
      at: nearest(traced, ['url']).origin,
      detail: { rule: 'pattern', wanted: { expected: 'a web address like https://example.com' } },
      message: `${quote(settings.url)} is not a web address.`,
      hint: 'Write it like https://example.com.',
    });
  }
  // The route table checks redirects, which are no links on a page.
  const { references } = noteFields({ ...schema, properties: { ...schema.properties, redirects: {} } }, traced, report);
  return { traced, references, context: valid ? createContext(traced) : undefined };
}
