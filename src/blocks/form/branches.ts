import type { BranchInfo } from 'mainstreet/block';
import { milesBetween, pointOf } from '../../fields/geography.ts';
import type { MailKeys, Recipient } from '../../format/page-data.ts';

export interface BranchChoice extends Omit<Recipient, 'mail'> {
  id: string;
  /** Its name, where that alone would not tell it from another. */
  label?: string;
  /** The state or province that it is listed under. */
  region?: string;
  /** The keys that differ from the usual ones. `null` if it cannot be sent to. */
  mail?: Partial<MailKeys> | null;
}

export interface BranchChoices {
  usualMail?: MailKeys;
  choices: BranchChoice[];
}

/** A longer menu is parted by region, and on a branch's own page it is cut to this many. */
export const manyBranches = 30;

/** Without this, each of a thousand branches' pages would carry all the others. */
function around(home: BranchInfo, all: readonly BranchInfo[]): BranchInfo[] {
  const { address } = home.settings;
  const here = pointOf(address);
  const distanceTo = (other: BranchInfo): number => {
    const { address: otherAddress } = other.settings;
    const there = pointOf(otherAddress);
    if (other === home) return -1;
    if (here && there) return milesBetween(here, there);
    // A guess, in miles.
    return otherAddress?.region === address?.region ? (otherAddress?.city === address?.city ? 5 : 100) : 10_000;
  };
  const measured = all.map((branch) => ({ branch, miles: distanceTo(branch) }));
  // Sorting bare numbers first leaves few branches to compare.
  const reach = Float64Array.from(measured, ({ miles }) => miles).sort()[manyBranches - 1] ?? Infinity;
  const near = measured.filter(({ miles }) => miles <= reach).toSorted((a, b) => a.miles - b.miles);
  return near.slice(0, manyBranches).map(({ branch }) => branch);
}

function difference(mail: MailKeys | undefined, usual: MailKeys | undefined): BranchChoice['mail'] {
  if (!usual) return undefined;
  if (!mail) return null;
  const own = Object.entries(mail).filter(([key, value]) => value !== usual[key as keyof MailKeys]);
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

export function branchChoices(all: readonly BranchInfo[], homeId: string | undefined, language: string): BranchChoices {
  const home = all.find(({ id }) => id === homeId);
  const offered = home && all.length > manyBranches ? around(home, all) : all;
  // The origin of another mail server is kept out of the usual keys, since a difference cannot take a key away.
  const first = offered.find(({ recipient }) => recipient.mail)?.recipient.mail;
  const usualMail = first && { ...first, origin: undefined };
  const names = new Set<string>();
  const repeated = new Set(offered.map(({ name }) => name).filter((name) => names.has(name) || !names.add(name)));
  const isParted = offered.length > manyBranches && offered.every(({ settings }) => settings.address?.region);
  const choices = offered.map(({ id, name, settings: { address }, recipient }): BranchChoice => ({
    ...recipient,
    id,
    label: repeated.has(name) ? `${name} (${address ? `${address.street}, ${address.city}` : id})` : undefined,
    region: isParted ? address?.region : undefined,
    mail: difference(recipient.mail, usualMail),
  }));
  const collator = new Intl.Collator(language, { numeric: true });
  const orderOf = ({ region = '', label, branch }: BranchChoice): string => `${region} ${label ?? branch}`;
  return { usualMail, choices: choices.toSorted((a, b) => collator.compare(orderOf(a), orderOf(b))) };
}
