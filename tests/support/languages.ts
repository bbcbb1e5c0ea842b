import { minimalSettings, page } from './folders.ts';

export function titledPage(title: string, keys: object = {}, ...blocks: object[]) {
  return page([{ type: 'hero', heading: title }, ...blocks], { title, description: `${title}.`, ...keys });
}

const news = { type: 'page-list', pages: { tags: ['news'] } };
const post = { tags: ['news'], article: { published: '2024-02-03' } };

/** English, with Spanish under /es. /jobs and /es/ofertas have no translation. */
export const bilingualSite = {
  '_site.json': {
    ...minimalSettings,
    description: 'A shop on the corner.',
    phone: '(202) 555-0143',
    hours: {
      timeZone: 'America/Chicago',
      weekly: { monday: ['09:00-17:00'] },
      exceptions: [{ date: '2030-12-25', label: 'Christmas' }],
    },
    menu: [
      { label: 'Contact', href: '/contact' },
      { label: 'Jobs', href: '/jobs' },
    ],
    values: { price: '$40', offer: { name: 'Spring sale', ends: '30/4' } },
  },
  '_languages/es.json': {
    description: 'Una tienda en la esquina.',
    menu: [
      { label: 'Contacto', href: '/es/contacto' },
      { label: 'Ofertas', href: '/es/ofertas' },
    ],
    values: { offer: { name: 'Rebajas' } },
    holidays: { Christmas: 'Navidad' },
  },
  'index.json': titledPage('Welcome', {}, news),
  'contact.json': titledPage('Contact'),
  'jobs.json': titledPage('Jobs'),
  'bread.json': titledPage('Fresh bread', post),
  'es.json': titledPage('Bienvenidos', {}, news),
  'es/contacto.json': titledPage('Contacto', { translates: '/contact' }),
  'es/ofertas.json': titledPage('{{site.values.offer.name}} {{site.values.offer.ends}} {{site.values.price}}'),
  'es/ofertas/pan.json': titledPage('Pan fresco', { ...post, translates: '/bread' }),
};
