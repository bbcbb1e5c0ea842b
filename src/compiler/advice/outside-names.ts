import { greatest, sum } from 'd3-array';
import { quote } from '../../messages/phrases.ts';
import { closest } from '../../messages/suggest.ts';
import type { Finding } from '../../source/finding.ts';
import { nearest } from '../../source/traced.ts';
import type { Context } from '../read/context.ts';
import type { Environment } from '../resolve/recipient.ts';
import businessTypes from './business-types.json';

const localTypes = businessTypes.local.split(' ');
const realTypes = [...localTypes, ...businessTypes.other.split(' ')];

function wordsIn(type: string): string[] {
  return type.split(/(?=[A-Z][a-z])/);
}

/** A slip of the keys, or else the type that shares its rarest word: ComputerRepair is nearer to ComputerStore than to AutoRepair. */
function nearestType(typed: string): string {
  const rarity = (word: string): number => 1 / localTypes.filter((type) => wordsIn(type).includes(word)).length;
  const shared = (type: string): number[] =>
    wordsIn(type)
      .filter((word) => wordsIn(typed).includes(word))
      .map(rarity);
  // "Shop" and "Service" alone say nothing of the trade.
  const related = localTypes.filter((type) => sum(shared(type)) >= 0.5 || shared(type).length === wordsIn(type).length);
  const slip = closest(typed, realTypes);
  if (slip && Math.abs(slip.length - typed.length) <= 2 && slip[0] === typed[0]) return slip;
  return (
    greatest(related, (type) => sum(shared(type)) - type.length / 1000 + Number(type.startsWith(typed))) ??
    'LocalBusiness'
  );
}

/** Settings that have the right shape, but mean nothing to the search engine or the service that they are for. */
export function outsideNames({ settings, traced }: Context, environment: Environment = {}): Finding[] {
  const findings: Finding[] = [];
  const type = settings.business?.type;
  const suggestion = type && !realTypes.includes(type) ? nearestType(type) : undefined;
  if (type && suggestion)
    findings.push({
      code: 'unknown-business-type',
      cause: `business.type ${type}`,
      at: nearest(traced, ['business', 'type']).origin,
      detail: { suggestion },
      message: `schema.org has no kind of business called ${quote(type)}, so search engines ignore its details.`,
      hint: `The nearest is ${quote(suggestion)}.`,
    });
  const overriding = environment['MAINSTREET_ANALYTICS_ID'];
  const id = overriding || settings.analytics?.id;
  if (id && !/^GT?-/.test(id))
    findings.push({
      code: 'wrong-analytics-id',
      at: nearest(traced, ['analytics', 'id']).origin,
      message: `${quote(id)}${overriding ? ', in MAINSTREET_ANALYTICS_ID,' : ''} is ${
        id.startsWith('UA-') ? 'for Universal Analytics, which Google has closed' : 'not an ID of Google Analytics 4'
      }, so no visit is counted.`,
      hint: 'Use the measurement ID that starts with G-. Google Analytics shows it under Admin, Data streams.',
    });
  return findings;
}
