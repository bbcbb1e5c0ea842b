import { minimalSettings, page } from './folders.ts';

const hero = (heading: string, text: string) => ({ type: 'hero', heading, text });

/** A business with one branch, and a template for the pages of more. */
export const branchSite = {
  '_site.json': {
    ...minimalSettings,
    phone: '(813) 555-0100',
    email: 'office@corner.test',
    address: { street: '1 Main St', city: 'Tampa', region: 'FL', country: 'US' },
    hours: { timeZone: 'America/New_York', weekly: { monday: ['09:00-17:00'] } },
    values: { prices: { checkUp: '$60' } },
  },
  '_branches/lutz.json': { name: 'Lutz', phone: '(813) 555-0111', page: '/offices/lutz' },
  '_templates/office.json': {
    params: { city: { type: 'string' }, office: { type: 'string' } },
    page: page([hero('Dentist in {{city}}', 'A check-up is {{site.values.prices.checkUp}}. Call {{site.phone}}.')], {
      title: 'Dentist in {{city}}',
      description: 'Our office in {{city}}.',
      branch: '{{office}}',
    }),
  },
  'index.json': page([hero('Welcome', 'See [Lutz](/offices/lutz).')]),
  'offices/lutz.json': { template: 'office', values: { city: 'Lutz', office: 'lutz' } },
  'implants.json': page([hero('Implants', 'Ask us.')], { title: 'Implants' }),
};
