import { actions, blockSchema, note, number, optional, pageQuery, points, titled } from 'mainstreet/block';

export const coverageMap = blockSchema(
  'coverage-map',
  'A drawn map with a linked point for each listed page that has a place. A town with several pages is one point, which leads to the first. Coasts and borders are drawn, and in the United States counties too.',
  {
    pages: { ...pageQuery, paged: false },
    radiusMiles: optional(
      titled(
        'Circle, in miles',
        number(
          'Draws a circle of this radius around the business. The caption gives kilometres where the country uses them.',
          0.1,
          1000,
        ),
      ),
    ),
    radiusKilometers: optional(
      titled(
        'Circle, in kilometres',
        number('The same circle, captioned in kilometres. It wins over the one in miles.', 0.1, 1600),
        { help: 'In place of the circle in miles.' },
      ),
    ),
    points: optional(points),
    actions: optional(actions),
    note: optional(note),
  },
);

export interface MapPlace {
  name: string;
  href: string;
  x: number;
  y: number;
  /** Where its name fits beside its point. Absent where the map is too crowded. */
  label?: 'left' | 'right' | 'above' | 'below' | `${'upper' | 'lower'}-${'left' | 'right'}`;
}

export interface CoverageMapExtras {
  /** Of the circle, for its caption. */
  radius?: { miles: number } | { kilometers: number };
  map: { size: number; counties: string; circle?: string; home?: { x: number; y: number }; places: MapPlace[] };
}
