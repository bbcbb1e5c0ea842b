import { createContext, Script, type Context } from 'node:vm';
import { limits } from '../../format/limits.ts';

/** A template's pattern was given up on. One like ^([a-z]+ ?)*$ takes twice as long for each letter of a text. */
export class RunawayPattern extends Error {
  readonly pattern: string;
  readonly text: string;

  constructor(pattern: string, text: string) {
    super(`The pattern ${pattern} takes too long.`);
    this.pattern = pattern;
    this.text = text;
  }
}

interface Matcher {
  test: (text: string) => boolean;
  toString: () => string;
}

const shortTimeout = limits.patternTime / 50;
const match = new Script('expression.test(text)');
let context: Context | undefined;

/** A clock costs more than most matches, so there is none where a pattern has too few choices to run away. */
function mayRunAway(pattern: string, text: string): boolean {
  const choices = pattern.match(/[*+?|]|,\d*\}/g)?.length ?? 0;
  return /\)[*+{]/.test(pattern) || choices > (text.length > 500 ? 0 : 2);
}

/** A regular expression that throws a `RunawayPattern` where it would hang. Ajv tells them apart by `toString`. */
export function timedPattern(pattern: string, flags: string, firstTimeout = limits.patternTime): Matcher {
  const expression = new RegExp(pattern, flags);
  let timeout = firstTimeout;
  const test = (text: string): boolean => {
    if (!mayRunAway(pattern, text)) return expression.test(text);
    context = Object.assign(context ?? createContext(), { expression, text });
    try {
      return match.runInContext(context, { timeout }) === true;
    } catch {
      // Every row of an import may meet it, and each must not wait as long again.
      timeout = shortTimeout;
      throw new RunawayPattern(pattern, text);
    }
  };
  return { test, toString: () => String(expression) };
}

/** For a guess that is not worth waiting for. */
export function fitsAtOnce(pattern: string, text: string): boolean {
  try {
    return timedPattern(pattern, 'u', shortTimeout).test(text);
  } catch (error) {
    if (error instanceof RunawayPattern) return false;
    throw error;
  }
}
