import { quote } from '../../messages/suggest.ts';
import { child } from '../../source/traced.ts';
import { isSet } from '../expand/expand.ts';
import { perPage, placeIn, type Warning } from './warning.ts';

/** The parameters that a page leaves out, although its template advises them. */
export const missingDetail = perPage((page): Warning[] =>
  Object.entries(page.template?.params ?? {}).flatMap(([key, { advice }]): Warning[] => {
    const given = advice === undefined ? undefined : page.values && child(page.values, key);
    if (advice === undefined || isSet(given) || given?.value === false) return [];
    const message = `This page gives no ${quote(key)}.`;
    return [{ page, code: 'missing-detail', at: placeIn(page, given), subject: key, message, hint: advice }];
  }),
);
