import type { BlockDefinition } from '../kit/definition.ts';
import callToAction from './call-to-action/block.ts';
import cardGrid from './card-grid/block.ts';
import contactForm from './contact-form/block.ts';
import coverageMap from './coverage-map/block.ts';
import embed from './embed/block.ts';
import faq from './faq/block.ts';
import form from './form/block.ts';
import gallery from './gallery/block.ts';
import hero from './hero/block.ts';
import locator from './locator/block.ts';
import logoStrip from './logo-strip/block.ts';
import pageList from './page-list/block.ts';
import people from './people/block.ts';
import priceList from './price-list/block.ts';
import pricingTable from './pricing-table/block.ts';
import prose from './prose/block.ts';
import rankedList from './ranked-list/block.ts';
import split from './split/block.ts';
import stats from './stats/block.ts';
import steps from './steps/block.ts';
import table from './table/block.ts';
import testimonials from './testimonials/block.ts';
import video from './video/block.ts';

/** In the order of the gallery and the studio's palette. A block's view and styles are found in its folder. */
export const builtInBlocks: readonly BlockDefinition[] = [
  hero,
  cardGrid,
  split,
  steps,
  stats,
  pricingTable,
  priceList,
  table,
  rankedList,
  testimonials,
  people,
  gallery,
  video,
  logoStrip,
  faq,
  prose,
  pageList,
  coverageMap,
  locator,
  embed,
  callToAction,
  contactForm,
  form,
];
