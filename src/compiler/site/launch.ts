import { quote } from '../../messages/phrases.ts';
import type { Finding, Origin, Report } from '../../source/finding.ts';
import { visitStrings } from '../../source/strings.ts';
import { child, entriesOf, keyOrigin, nearest, traceFile, type Traced } from '../../source/traced.ts';
import { branchesFolder, branchPath, isLayerPath, settingsPath } from '../../store/paths.ts';
import { languagesOf } from '../languages/site-languages.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Environment } from '../resolve/recipient.ts';
import { deliveryFaults } from './delivery.ts';
import type { Site } from './site.ts';

/** Domains and phone numbers that are set aside for examples, and so can be nobody's. */
const standIn =
  /(?<![\w-])example\.(?:com|org|net)(?![\w-]|\.\w)|(?<!\d)555[ .-]01\d\d(?!\d)|(?<![\d.])(?:1?\d{3})?55501\d\d(?!\d)/i;

function traceAt({ source }: Site, path: string): Traced | undefined {
  const file = source.files.get(path);
  return file && traceFile(file);
}

/** Looks at text as it was typed, so that a detail which every page shows is reported once, where it can be changed. */
function reportStandIns(site: Site, pages: readonly PageSummary[], report: Report): void {
  const search = (traced: Traced | undefined): void => {
    if (!traced) return;
    visitStrings(traced.value, traced.origin, (text, at) => {
      const subject = standIn.exec(text)?.[0];
      // A passage that quotes one in `code` marks is giving examples on purpose.
      if (subject && text.match(/`[^`]*`/g)?.some((code) => standIn.test(code))) return;
      if (!subject || at.path[0] === 'allow' || at.path[0] === 'confirm' || at.path[0] === '$schema') return;
      const kind = /\d/.test(subject) ? 'phone number' : 'address';
      report({
        code: 'placeholder-detail',
        at,
        subject,
        message: `This ${kind} is a stand-in: ${subject} is set aside for examples.`,
        hint: `Enter the real ${kind}.`,
      });
    });
  };
  const shown = new Set(pages.flatMap(({ content }) => (content.branch ? branchPath(content.branch) : [])));
  const showsAll = pages.some(({ listsBranches }) => listsBranches);
  const languages = site.pairs.versions.get(settingsPath);
  for (const code of languagesOf(site, pages)) shown.add(languages?.get(code)?.file ?? settingsPath);
  const isPublished = (path: string): boolean =>
    isLayerPath(path)
      ? shown.has(path) || (showsAll && path.startsWith(`${branchesFolder}/`))
      : path.startsWith('_') && !path.startsWith('_templates/');
  for (const file of site.source.files.values()) if (isPublished(file.path)) search(traceFile(file));
  for (const name of new Set(pages.flatMap((page) => page.template ?? []))) {
    const template = site.foundation.templates.get(name);
    if (!template) continue;
    search(template.page);
    for (const [, param] of entriesOf(child(traceFile(template.file), 'params'))) search(child(param, 'default'));
  }
  for (const { file, content } of pages) if (!content.allow?.['placeholder-detail']) search(traceAt(site, file));
}

function unconfirmed(site: Site): Finding[] {
  const { traced } = site.context;
  const written = traceAt(site, traced.origin.file) ?? traced;
  return entriesOf(child(traced, 'confirm')).map(([name, note]) => {
    const keys = name.split('.');
    const setting = nearest(written, keys).origin;
    return {
      code: 'unconfirmed-setting',
      subject: name,
      at: setting.path.length === keys.length ? { ...setting, onKey: true } : keyOrigin(note),
      message: `${quote(name)} is not confirmed yet. ${note.value as string}`,
      hint: `Then remove ${quote(name)} from "confirm".`,
    };
  });
}

function pathKey({ file, path }: Origin): string {
  return JSON.stringify([file, path]);
}

/** The owner's checklist: what is fine while a site is being made, but must not go live. */
export function launchChecklist(site: Site, environment: Environment): Finding[] {
  const pages = site.pages.filter(({ content }) => !content.draft);
  const findings = unconfirmed(site);
  const listed = new Set(findings.map(({ at }) => pathKey(at)));
  const report: Report = (finding) => listed.has(pathKey(finding.at)) || findings.push(finding);
  for (const { samples } of pages) samples.forEach(report);
  reportStandIns(site, pages, report);
  return [...findings, ...deliveryFaults(site, pages, environment)];
}
