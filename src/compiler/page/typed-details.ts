import { quote } from '../../messages/suggest.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { visitStrings } from '../../source/strings.ts';
import { settingsPath } from '../../store/paths.ts';
import type { Scope } from '../expand/scope.ts';

/** Finds the first copy of a detail in a text. */
type Finder = (text: string) => string | undefined;

const gap = '[ \\u00a0()./\\u2010-\\u2013-]{0,3}';
/** The part of a number that every spelling has, whatever it does about the country and the area. */
const localDigits = 7;

function significantDigits(phone: string): string {
  return phone.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');
}

function phoneFinder(phone: string): Finder {
  const digits = significantDigits(phone);
  const ending = `${digits.slice(-localDigits).split('').join(gap)}(?!\\d)`;
  const [quick, whole] = [new RegExp(ending), new RegExp(`(?<!\\d)[+(]?(?:\\d${gap}){0,9}?${ending}`, 'g')];
  const isSame = (typed: string): boolean => {
    const other = significantDigits(typed);
    return other.endsWith(digits) || digits.endsWith(other);
  };
  return (text) => (digits.length >= 5 && quick.test(text) ? text.match(whole)?.find(isSame) : undefined);
}

function emailFinder(email: string): Finder {
  const pattern = new RegExp(`(?<![\\w.+-])${email.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'i');
  return (text) => (text.includes('@') ? pattern.exec(text)?.[0] : undefined);
}

/** What a template says of its parameters is never published, unlike their defaults. */
function isPublished({ file, path }: Origin): boolean {
  if (file.startsWith('_templates/')) return path[0] === 'page' || path[2] === 'default';
  return path[0] !== 'allow';
}

/** Makes a function that finds typed copies of the site's phone number and e-mail address, which would not follow a change. */
export function typedDetailFinder({ site }: Scope): (file: SourceFile) => Finding[] {
  const details = [
    { name: 'phone', kind: 'phone number', finderOf: phoneFinder },
    { name: 'email', kind: 'e-mail address', finderOf: emailFinder },
  ].flatMap(({ name, kind, finderOf }) => {
    const found = site(name, { file: settingsPath, path: [] }, () => undefined);
    if (typeof found?.value !== 'string' || found.broken) return [];
    return { name, kind, home: found.origin.file, find: finderOf(found.value) };
  });
  return (file) => {
    const findings: Finding[] = [];
    for (const { name, kind, home, find } of details) {
      // Few files have a copy, and the others are passed over without a walk through them.
      if (file.path === settingsPath || file.path === home || !find(file.text.replaceAll('\\n', ' '))) continue;
      visitStrings(file.value, { file: file.path, path: [] }, (text, at) => {
        const subject = isPublished(at) ? find(text) : undefined;
        if (subject === undefined) return;
        const message = `${quote(subject)} is a typed copy of the site's ${kind}, and will not change with it.`;
        findings.push({ code: 'typed-detail', at, subject, message, hint: `Write {{site.${name}}} in its place.` });
      });
    }
    return findings;
  };
}
