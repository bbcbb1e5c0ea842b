import { anyCase, under, type Expectation } from '../expectation.ts';
import { call, claims, outside, shop, street } from '../shop-details.ts';

const deland = { latitude: 29.02832, longitude: -81.30312 };
const orangeCity = { latitude: 28.94888, longitude: -81.29867 };
const deltona = { latitude: 28.90054, longitude: -81.26367 };
const daytona = { latitude: 29.21081, longitude: -81.02283 };
const apopka = { latitude: 28.67617, longitude: -81.51186 };
const orlando = { latitude: 28.53834, longitude: -81.37924 };

export const cityRoutes = under('/locations', 'deland orlando deltona daytonabeach apopka orange-city');
export const repairPageOf: Record<string, string> = {
  '/locations/deland': '/locations/deland/computer-repair',
  '/locations/deltona': '/locations/deltona/computer-repair',
  '/locations/daytonabeach': '/locations/daytona/computer-repair',
  '/locations/orange-city': '/locations/orange-city/computer-repair',
};
export const beyondOnsiteRadius = { Orlando: '/locations/orlando', Apopka: '/locations/apopka' };

function city(slug: string, name: string, area: Expectation['area']): Expectation {
  return {
    route: `/locations/${slug}`,
    links: ['/computer-sales', '/laptop-repair', '/web-services', '/services', '/contact'],
    parts: [{ name: 'hero', block: 'hero', says: [name] }],
    area,
  };
}

function localRepair(slug: string, name: string, area: Expectation['area'], schedule = /Schedule/): Expectation {
  const twoButtons = [call, outside.scheduling];
  return {
    route: `/locations/${slug}/computer-repair`,
    says: [
      claims.yearsLocal,
      claims.foundedLocal,
      anyCase(claims.diagnosticsLocal),
      claims.repairTime,
      'within 24 hours',
      /same.day/i,
      claims.repairWarrantyLocal,
      /manufacturer/,
      shop.values.mobileArrival,
    ],
    parts: [
      { name: 'hero', block: 'hero', says: [name, 'Call', schedule], links: twoButtons },
      { name: 'service cards', block: 'card-grid', count: 6 },
      { name: 'why choose us', says: [/why/i], count: 4 },
      { name: 'testimonials', block: 'testimonials', count: 11, sample: true },
      { name: 'closing call', block: 'call-to-action', says: [street, 'Call', schedule], links: twoButtons },
    ],
    faqs: { count: 7 },
    area,
  };
}

export const locationPages: Expectation[] = [
  {
    route: '/locations',
    buttons: { 'Call Now': call },
    parts: [
      {
        name: 'stats',
        block: 'stats',
        items: [
          [`${claims.years}+`, /years/i],
          ['10,000+', /happy customers/i],
          ['50,000+', /repairs/i],
          ['98%', /success rate/i],
        ],
      },
      { name: 'location cards', atLeast: 6, links: cityRoutes, picture: true },
      { name: 'main location', says: [/main location/i], links: ['/locations/deland'] },
      { name: 'coverage', block: 'coverage-map', says: [/25.mile/] },
      { name: 'banner', says: ['Call Now', 'Schedule Service'] },
    ],
  },
  city('deland', 'DeLand', { ...deland, meters: 25_000 }),
  city('deltona', 'Deltona', { ...deltona, meters: 25_000 }),
  city('daytonabeach', 'Daytona Beach', { ...daytona, meters: 30_000 }),
  city('orlando', 'Orlando', orlando),
  city('apopka', 'Apopka', apopka),
  {
    route: '/locations/orange-city',
    links: ['/locations/orange-city/computer-repair'],
    buttons: { 'Contact Us': outside.scheduling },
    says: [`${claims.yearsLocal} years`, claims.foundedLocal],
    parts: [
      { name: 'services', says: [/services/i], atLeast: 3 },
      { name: 'reasons to choose', says: [/why|reasons/i], atLeast: 3 },
      { name: 'testimonials', block: 'testimonials', count: 11, sample: true },
    ],
    faqs: { count: 6, anchors: ['faq-0', 'faq-1', 'faq-2', 'faq-3', 'faq-4', 'faq-5'], share: true },
    area: { ...orangeCity, meters: 25_000 },
  },
  localRepair('deland', 'DeLand', { ...deland, meters: 25_000 }),
  localRepair('orange-city', 'Orange City', { ...orangeCity, meters: 25_000 }),
  localRepair('deltona', 'Deltona', { ...deltona, meters: 25_000 }),
  localRepair('daytona', 'Daytona', { ...daytona, meters: 30_000 }, /Emergency Service/),
  localRepair('volusia-county', 'Volusia County', { ...deland, meters: 50_000 }),
];
