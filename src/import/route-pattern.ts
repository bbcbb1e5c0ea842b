import { routeFault } from '../edit/plan.ts';
import { quote } from '../messages/phrases.ts';
import { UsageError } from '../messages/usage-error.ts';
import { bareName } from './columns.ts';
import type { Wording } from './wording.ts';

const placeholder = /\{\{\s*([^{}]*?)\s*\}\}/g;

/** A route with column names in it, such as /locations/{{city}}. */
export interface RoutePattern {
  written: string;
  columns: string[];
  fill: (slugOf: (column: string) => string) => string;
}

export function parseRoutePattern(written: string, wording: Wording): RoutePattern {
  const columns = [...written.matchAll(placeholder)].map(([, name = '']) => name);
  const fill: RoutePattern['fill'] = (slugOf) => written.replace(placeholder, (_, name: string) => slugOf(name));
  const sample = fill(() => 'name');
  if (columns.length === 0 || columns.some((name) => bareName(name) === '') || /[{}]/.test(sample))
    throw new UsageError(
      `${quote(written)} should name a column in double braces: ${wording.usePattern('/locations/{{city}}')}.`,
    );
  const fault = routeFault(sample);
  if (fault)
    throw new UsageError(`No page can be made with ${wording.pattern} as it is. ${wording.badRoute(sample, fault)}`);
  return { written, columns, fill };
}
