import type { Report } from '../../source/finding.ts';
import { blame, type Traced } from '../../source/traced.ts';
import type { FieldNotes } from '../rules.ts';
import { referencesIn } from './parse.ts';
import type { Dialect } from './parsers.ts';

/** Notes the links and pictures in a piece of Markdown. */
export function noteReferences(traced: Traced, dialect: Dialect, { references }: FieldNotes, report: Report): void {
  for (const { kind, target, label } of referencesIn(traced, dialect)) {
    // A link that is written out in a template is the template's, even in a sentence that holds a value.
    const at = traced.pieces?.find(({ plain, text }) => !plain && text.includes(target))?.origin ?? blame(traced);
    if (kind === 'stray') {
      const message = `<${target}> is not a kind of link that a page may have, so it is shown as text.`;
      const hint = 'Use an https:, mailto:, tel: or sms: address. To keep it as text, put it between backticks.';
      report({ code: 'unlinked-address', at, subject: target, message, hint });
      continue;
    }
    references.push({ kind: kind === 'image' ? 'picture' : 'link', target, at });
    if (kind !== 'image' || label.trim() !== '') continue;
    const hint = `Write it as ![what it shows](${target}).`;
    report({ code: 'missing-key', at, subject: target, message: 'This picture has no description.', hint });
  }
}
