// Redraws the pictures of the shop and the starter. The same source always gives the same bytes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { type Scenes, frame } from './geometry/art.ts';
import { logo } from './logo.ts';
import { BRAND } from './palette.ts';
import { components } from './scenes/components.ts';
import { computers } from './scenes/computers.ts';
import { desk } from './scenes/desk.ts';
import { gardens } from './scenes/gardens.ts';
import { network } from './scenes/network.ts';
import { security } from './scenes/security.ts';
import { shop } from './scenes/shop.ts';
import { simulators } from './scenes/simulators.ts';
import { towns } from './scenes/towns.ts';
import { websites } from './scenes/websites.ts';
import { workshop } from './scenes/workshop.ts';

const scenes: Scenes = {
  ...components,
  ...computers,
  ...desk,
  ...network,
  ...security,
  ...shop,
  ...simulators,
  ...towns,
  ...websites,
  ...workshop,
};

function drawInto(site: string, pictures: Scenes, brand?: string): void {
  const folder = new URL(`../../${site}/_public/images/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [name, draw] of Object.entries(pictures))
    writeFileSync(new URL(`${name}.svg`, folder), frame(draw(), brand));
  console.log(`Drew ${Object.keys(pictures).length} pictures in ${site}.`);
}

drawInto('pages-json', scenes, BRAND);
// A lawn is green whatever the brand.
drawInto('starter/sites/garden', gardens);
writeFileSync(new URL('../../pages-json/_public/logo.svg', import.meta.url), logo());
