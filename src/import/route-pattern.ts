import { routeFault } from '../edit/plan.ts';
import { quote } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { bareName } from './columns.ts';

const placeholder = /\{\{\s*([^{}]*?)\s*\}\}/g;

/** A route with column names in it, such as /locations/{{city}}. */
export interface RoutePattern {
  written: string;
  columns: string[];
  fill: (slugOf: (column: string) => string) => string;
}

export function parseRoutePattern(written: string): RoutePattern {
  const columns = [...written.matchAll(placeholder)].map(([, name = '']) => name);
  const fill: RoutePattern['fill'] = (slugOf) => written.replace(placeholder, (_, name: string) => slugOf(name));
  const sample = fill(() => 'name');
  if (columns.length === 0 || columns.some((name) => bareName(name) === '') || /[{}]/.test(sample))
    throw new UsageError(
      `${quote(written)} should name a column in double braces, in quotes: --route "/locations/{{city}}".`,
    );
  const fault = routeFault(sample);
  if (fault) throw new UsageError(`--route would make routes like this one: ${fault}`);
  return { written, columns, fill };
}
