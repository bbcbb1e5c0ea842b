import { literalPattern } from '../../format/pattern.ts';
import { quote } from '../../messages/phrases.ts';
import type { Finding, Origin } from '../../source/finding.ts';
import { onceFor } from '../../source/once-for.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { visitStrings } from '../../source/strings.ts';
import { child } from '../../source/traced.ts';
import { settingsPath } from '../../store/paths.ts';
import type { Scope } from '../expand/scope.ts';
import type { Contexts } from '../read/contexts.ts';
import type { Layer } from '../read/layer.ts';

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
  const pattern = new RegExp(`(?<![\\w.+-])${literalPattern(email)}(?![\\w-]|\\.\\w)`, 'i');
  return (text) => (text.includes('@') ? pattern.exec(text)?.[0] : undefined);
}

/** What a template says of its parameters is never published, unlike their defaults. */
function isPublished({ file, path }: Origin): boolean {
  if (file.startsWith('_templates/')) return path[0] === 'page' || path[2] === 'default';
  return path[0] !== 'allow';
}

const kinds = [
  {
    name: 'phone',
    kind: 'phone number',
    finderOf: phoneFinder,
    shape: new RegExp(`\\d(?:${gap}\\d){${localDigits - 1},}`, 'g'),
    // Other figures may follow a number, so each of its groups may be the last.
    keysOf: (typed: string): string[] =>
      [...typed.matchAll(/\d+/g)].map(({ 0: digits, index }) =>
        `${typed.slice(Math.max(0, index - 4 * localDigits), index)}${digits}`.replace(/\D/g, '').slice(-localDigits),
      ),
  },
  {
    name: 'email',
    kind: 'e-mail address',
    finderOf: emailFinder,
    shape: /(?<![\w.+-])[\w.+-]+@[\w.-]+/g,
    keysOf: (typed: string): string[] => [typed.replace(/\.+$/, '').toLowerCase()],
  },
];

interface Detail {
  name: string;
  kind: string;
  /** The file that it is typed in. */
  home: string;
  branch?: string;
  find: Finder;
}

function siteDetails({ site }: Scope): Detail[] {
  return kinds.flatMap(({ name, kind, finderOf }) => {
    const found = site(name, { file: settingsPath, path: [] }, () => undefined);
    if (typeof found?.value !== 'string' || found.broken) return [];
    return { name, kind, home: found.origin.file, find: finderOf(found.value) };
  });
}

/** Each with the key that it is looked up by. A keystroke in one branch must not work out those of all the others. */
const detailsOfLayer = onceFor((layer: Layer) =>
  kinds.flatMap(({ name, kind, finderOf, keysOf }) => {
    const { value, origin } = child(layer.gives, name) ?? {};
    if (typeof value !== 'string' || !origin || value.includes('{{')) return [];
    const detail: Detail = { name, kind, home: origin.file, find: (text) => finderOf(value)(text) };
    return { key: keysOf(value).at(-1), detail };
  }),
);

/** Makes a function that gives the details of branches that a text may hold, without a search for each of thousands. */
function branchDetails(branches: Contexts['branches']): (text: string) => Detail[] {
  const known = new Map<string | undefined, [branch: string, Detail][]>();
  for (const [branch, { layer }] of branches)
    for (const { key, detail } of detailsOfLayer(layer)) {
      const details = known.get(key) ?? [];
      details.push([branch, detail]);
      known.set(key, details);
    }
  if (known.size === 0) return () => [];
  return (text) => {
    const keys = kinds.flatMap(({ shape, keysOf }) => (text.match(shape) ?? []).flatMap(keysOf));
    return [...new Set(keys)].flatMap((key) => known.get(key) ?? []).map(([branch, detail]) => ({ ...detail, branch }));
  };
}

function typedDetail({ name, kind, branch }: Detail, subject: string, at: Origin, pageBranch?: string): Finding {
  const whose = branch === undefined ? `the site's ${kind}` : `the ${kind} of the branch ${quote(branch)}`;
  const hint =
    branch === undefined || branch === pageBranch
      ? `Write {{site.${name}}} in its place.`
      : `Write {{site.${name}}} on a page with "branch": ${quote(branch)}, and link to that page from here.`;
  const message = `${quote(subject)} is a typed copy of ${whose}, and will not change with it.`;
  return { code: 'typed-detail', at, subject, message, hint };
}

export type TypedDetailFinder = (file: SourceFile, pageBranch?: string) => Finding[];

/** Makes a function that finds typed copies of a phone number or e-mail address, which would not follow a change. */
export function typedDetailFinder(scope: Scope, branches: Contexts['branches']): TypedDetailFinder {
  const [ofSite, ofBranches] = [siteDetails(scope), branchDetails(branches)];
  return (file, pageBranch) => {
    if (file.path === settingsPath) return [];
    const whole = file.text.replaceAll('\\n', ' ');
    // Branches may share a number, and then the page's own is the one to name.
    const isOwn = ({ branch }: Detail): number => Number(branch === pageBranch);
    const details = [...ofSite, ...ofBranches(whole)].toSorted((a, b) => isOwn(b) - isOwn(a));
    const findings: Finding[] = [];
    const searched = new Set<string>();
    for (const detail of details) {
      // Few files have a copy, and the others are passed over without a walk through them.
      const first = file.path === detail.home ? undefined : detail.find(whole);
      if (first === undefined || searched.has(first)) continue;
      searched.add(first);
      visitStrings(file.value, { file: file.path, path: [] }, (text, at) => {
        const subject = isPublished(at) ? detail.find(text) : undefined;
        if (subject !== undefined) findings.push(typedDetail(detail, subject, at, pageBranch));
      });
    }
    return findings;
  };
}
