import { limits } from '../../format/limits.ts';
import type { Origin, Report } from '../../source/finding.ts';
import type { Piece, Traced } from '../../source/traced.ts';

/** Finds a value by name. It reports an unknown name itself, and returns nothing for one that is known but absent. */
export type Lookup = (name: string, at: Origin, report: Report) => Traced | undefined;

/** What the placeholders in one file can refer to. */
export interface Scope {
  report: Report;
  site: Lookup;
  sharedPart: Lookup;
  /** A whole setting as the layers leave it. Unlike a placeholder's value, it keeps its Markdown. */
  setting: Lookup;
  own: OwnWork;
  /** Present inside a template only. */
  param?: Lookup;
  /** The page that a template is being filled in for. Absent while the template is checked by itself. */
  page?: string;
  /** Present while a template is filled in. */
  memo?: TemplateMemo;
}

/** Keeps apart what holds in one context only, so that all the rest is shared between contexts. */
export interface OwnWork {
  /** Counts the readings of values that a branch or a language sets. An expansion that leaves it unchanged holds everywhere. */
  readings: number;
  /** The parts of templates that read such a value, but no page's. */
  constants: WeakMap<object, Traced>;
}

/** Words as they stand, the name in a placeholder, or `null` for a {{ that starts none. */
export type Segment = Piece | string | null;

/** What all the pages of a template share, and so is worked out once. It lives as long as the template. */
export interface TemplateMemo {
  /** The parts that depend on no page's value and on no context. */
  constants: WeakMap<object, Traced>;
  /** Each place in the template is one object, of which every page would otherwise keep a copy. */
  origins: WeakMap<Origin, Map<string | number, Origin>>;
  sentences: WeakMap<Origin, Segment[]>;
}

export function brokenValue(at: Origin): Traced {
  return { value: '', origin: at, broken: true, varies: true };
}

/** The result has an endless size, so that whatever holds it stops too, with no second message. */
export function tooLarge(size: number, origin: Origin, scope: Scope): Traced {
  const result = { ...brokenValue(origin), size: Infinity };
  if (size === Infinity) return result;
  const message = `This grows past ${limits.expandedSize / 1e6} million characters once its shared parts and values are filled in.`;
  scope.report({
    code: 'limit-exceeded',
    at: origin,
    message,
    hint: 'Look for parts that repeat one another many times.',
  });
  return result;
}

/** Computes each named value once, and reports a value that needs itself. */
export function onceEach(compute: (name: string) => Traced | undefined, display: (name: string) => string): Lookup {
  const done = new Map<string, Traced | undefined>();
  const pending: string[] = [];
  return (name, at, report) => {
    if (done.has(name)) return done.get(name);
    if (pending.includes(name)) {
      const circle = [...pending.slice(pending.indexOf(name)), name].map(display).join(' → ');
      report({
        code: 'circular-reference',
        at,
        message: `These include each other without end: ${circle}.`,
        hint: 'Remove one of the references.',
      });
      return brokenValue(at);
    }
    if (pending.length >= limits.chain) {
      report({
        code: 'limit-exceeded',
        at,
        message: `More than ${limits.chain} values include one another in a chain.`,
        hint: 'Refer to the last one directly.',
      });
      return brokenValue(at);
    }
    pending.push(name);
    const result = compute(name);
    pending.pop();
    done.set(name, result);
    return result;
  };
}
