import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { checkedFolder } from './shop-folder.ts';

/** The details that the owner may replace are read from _site.json, never written into the checklist. */
export const shop = parse(readFileSync(join(checkedFolder, '_site.json'), 'utf8'), [], { allowTrailingComma: true });

export const { claims, links: outside } = shop.values;
export const telephone = `+1${shop.phone.replace(/\D/g, '').slice(-10)}`;
export const call = `tel:${telephone}`;
export const financing: string[] = [outside.creditFinancing, outside.leaseToOwn];
export const sisterSites: string[] = shop.values.sisterSites.map(({ href }: { href: string }) => href);
export const street = '106 North Woodland Boulevard';

/** Until the business has its real name, nobody has supplied real reviews or partners either. */
export const isStandIn = shop.confirm?.name !== undefined;

export function urlOf(route: string) {
  return shop.url.replace(/\/$/, '') + route;
}
