import { milesBetween, pointOf, type Point } from '../../fields/geography.ts';
import { figure } from '../../messages/counts.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Warning } from './warning.ts';

/** A place this far away is suspect, if one slip explains it and the mended place would be near. */
const farMiles = 3000;
const nearMiles = 500;

/** Places whose coordinates have lost a minus sign or changed places. */
export function distantPlaces(
  pages: readonly PageSummary[],
  homeOf: (page: PageSummary) => Point | undefined,
): Warning[] {
  return pages.flatMap((page): Warning[] => {
    const point = pointOf(page.content.place);
    const home = point && homeOf(page);
    if (!home || !point || milesBetween(home, point) < farMiles) return [];
    const { latitude, longitude } = point;
    const slips = [
      { key: 'longitude', hint: `Did you mean ${-longitude}?`, mended: { latitude, longitude: -longitude } },
      { key: 'latitude', hint: `Did you mean ${-latitude}?`, mended: { latitude: -latitude, longitude } },
      {
        key: 'latitude',
        hint: 'Are the latitude and longitude swapped?',
        mended: { latitude: longitude, longitude: latitude },
      },
    ] as const;
    const slip = slips.find(({ mended }) => milesBetween(home, mended) < nearMiles);
    if (!slip) return [];
    const message = `These coordinates are ${figure(Math.round(milesBetween(home, point)))} miles from the business.`;
    return [
      {
        page,
        code: 'distant-place',
        at: page.places[slip.key],
        message,
        hint: slip.hint,
      },
    ];
  });
}
