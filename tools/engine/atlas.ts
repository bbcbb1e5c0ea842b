import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { geoArea, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';

type Topology = Parameters<typeof feature>[0];

const require = createRequire(import.meta.url);

/** The United States and its territories, which are drawn from their counties. */
const hasCounties = new Set(['840', '016', '316', '580', '630', '850']);

const credit = `# Atlas

counties.json is from the US Census Bureau, by way of the us-atlas package. countries.json is from Natural Earth, by
way of the world-atlas package. Both sources are in the public domain.
`;

/** The files that src/kit/land.ts reads. Each piece of a country is listed with its bounds, so a map decodes only its own. */
export function writeAtlas(): void {
  const world = require('world-atlas/countries-10m.json') as Topology;
  const countries = world.objects['countries'];
  const pieces = (countries?.type === 'GeometryCollection' ? countries.geometries : [])
    .filter(({ id }) => !hasCounties.has(String(id)))
    .flatMap((country) =>
      country.type === 'MultiPolygon' ? country.arcs : country.type === 'Polygon' ? [country.arcs] : [],
    )
    .map((arcs) => ({ arcs, shape: feature(world, { type: 'Polygon', arcs }) }))
    // A few islets are wound the wrong way, and would stand for all the rest of the globe.
    .filter(({ shape }) => geoArea(shape) < 2 * Math.PI)
    .map(({ arcs, shape }) => ({
      arcs,
      bounds: geoPath()
        .bounds(shape)
        .flat()
        .map((degrees) => Number(degrees.toFixed(3))),
    }));
  mkdirSync('engine/atlas');
  writeFileSync('engine/atlas/pieces.json', JSON.stringify(pieces));
  writeFileSync('engine/atlas/countries.json', JSON.stringify({ ...world, objects: {} }));
  copyFileSync(require.resolve('us-atlas/counties-10m.json'), 'engine/atlas/counties.json');
  writeFileSync('engine/atlas/license.md', credit);
}
