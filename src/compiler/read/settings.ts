import { collectReferences, type Reference } from '../../fields/references.ts';
import { isObject } from '../../format/json.ts';
import { currentFormat, siteSchema, type SiteSettings } from '../../format/site.ts';
import { didYouMean, quote } from '../../messages/suggest.ts';
import { unreadableFile } from '../../source/source-file.ts';
import { child, entriesOf, itemsOf, nearest, traceFile, type Traced } from '../../source/traced.ts';
import { settingsPath, type SiteSource } from '../../store/site-source.ts';
import { expand } from '../expand/expand.ts';
import type { Scope } from '../expand/scope.ts';
import type { Finding, Report } from '../problems/problem.ts';
import { validate } from '../validate/validate.ts';

export interface LoadedSettings {
  traced?: Traced;
  /** Absent when _site.json has errors. */
  settings?: SiteSettings;
  references: Reference[];
}

/** A reason to check nothing else: every other message would be about the wrong folder or the wrong format. */
export function refusal(source: SiteSource): Finding | undefined {
  const file = source.files.get(settingsPath);
  if (!file) {
    const hint =
      'Point --site at the folder that has one, or create it: { "format": 1, "name": "...", "url": "https://..." }';
    return unreadableFile(settingsPath, 'missing-site-file', 'This folder has no _site.json.', hint).findings[0];
  }
  const format = isObject(file.value) ? file.value['format'] : undefined;
  if (typeof format !== 'number' || format <= currentFormat) return undefined;
  const message = `This site is in format ${format}, and this version of Mainstreet reads format ${currentFormat}.`;
  return {
    code: 'newer-format',
    at: { file, path: ['format'] },
    message,
    hint: 'Update Mainstreet. Nothing has been changed.',
  };
}

function isTimeZone(name: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

function checkTimes({ hours, announcement }: SiteSettings, traced: Traced, report: Report): void {
  if (announcement?.start && announcement.end && announcement.end < announcement.start) {
    report({
      code: 'invalid-value',
      at: nearest(traced, ['announcement', 'end']).origin,
      message: 'The announcement ends before it starts.',
      hint: 'Correct one of the dates.',
    });
  }
  if (!hours) return;
  if (!isTimeZone(hours.timeZone)) {
    const hint = didYouMean(
      hours.timeZone,
      Intl.supportedValuesOf('timeZone'),
      'Use a name like America/Chicago or Europe/London.',
    );
    report({
      code: 'invalid-value',
      at: nearest(traced, ['hours', 'timeZone']).origin,
      message: `There is no time zone called ${quote(hours.timeZone)}.`,
      hint,
    });
  }
  const usual = entriesOf(nearest(traced, ['hours', 'weekly'])).map(([, day]) => day);
  const special = itemsOf(child(nearest(traced, ['hours']), 'exceptions')).map((exception) =>
    child(exception, 'hours'),
  );
  for (const day of [...usual, ...special]) {
    let previousClose = '';
    for (const span of itemsOf(day)) {
      const [open = '', close = ''] = (span.value as string).split('-');
      if (close <= open || open < previousClose) {
        const message =
          close <= open ? 'This span closes before it opens.' : 'This span starts before the one ahead of it ends.';
        report({
          code: 'invalid-value',
          at: span.origin,
          message,
          hint: 'Use the 24-hour clock, where 5 pm is 17:00. Past midnight, end at 24:00 and start the next day at 00:00.',
        });
      }
      previousClose = close;
    }
  }
}

export function loadSettings(source: SiteSource, scope: Scope): LoadedSettings {
  const file = source.files.get(settingsPath);
  if (file?.value === undefined) return { references: [] };
  const written = traceFile(file);
  const traced = expand(written.value, written.origin, scope) ?? written;
  let valid = validate(siteSchema, traced, '_site.json', scope.report);
  const report: Report = (finding) => {
    valid = false;
    scope.report(finding);
  };
  const settings = traced.value as SiteSettings;
  if (valid) checkTimes(settings, traced, report);
  if (valid && !URL.canParse(settings.url)) {
    report({
      code: 'invalid-value',
      at: nearest(traced, ['url']).origin,
      message: `${quote(settings.url)} is not a web address.`,
      hint: 'Write it like https://example.com.',
    });
  }
  // Redirects are the only routes here, and the route table checks them.
  const references = collectReferences(siteSchema, traced, report).filter(({ kind }) => kind !== 'route');
  return { traced, references, ...(valid ? { settings } : {}) };
}
