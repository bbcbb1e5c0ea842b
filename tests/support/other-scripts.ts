import { minimalSettings, page } from './folders.ts';

const week = (spans: string[]) =>
  Object.fromEntries(['monday', 'tuesday', 'wednesday', 'thursday'].map((day) => [day, spans]));

export const arabicSite = {
  '_site.json': {
    ...minimalSettings,
    name: 'مخبز الزاوية',
    language: 'ar',
    phone: '+971 4 555 0123',
    email: 'info@corner.test',
    address: { street: 'شارع الوصل 12', city: 'دبي', country: 'AE' },
    hours: { timeZone: 'Asia/Dubai', weekly: week(['09:00-18:00']) },
    menu: [
      { label: 'الرئيسية', href: '/' },
      { label: 'اتصل بنا', href: '/#contact' },
    ],
  },
  'index.json': page([
    {
      type: 'hero',
      heading: 'خبز طازج كل صباح',
      text: 'اتصل على {{site.phone}} واطلب قبل الظهر.',
      actions: [
        { label: 'اكتب لنا', href: '/#contact' },
        { label: 'اتصل {{site.phone}}', href: 'tel:{{site.phone}}' },
      ],
    },
    { type: 'steps', heading: 'كيف نعمل', items: ['اطلب', 'نخبز', 'استلم'].map((title) => ({ title })) },
    {
      type: 'testimonials',
      heading: 'آراء الزبائن',
      sample: true,
      pageSize: 2,
      items: ['خبز رائع.', 'خدمة سريعة.', 'أسعار جيدة.'].map((quote) => ({ quote, rating: 4 })),
    },
    { type: 'faq', heading: 'أسئلة', items: [{ question: 'هل توصلون الخبز؟', answer: 'نعم، كل يوم.' }] },
    { type: 'contact-form', id: 'contact', heading: 'اتصل بنا' },
  ]),
};

const heading = 'Wirtshausspezialitäten seit 1898';

export const germanSite = {
  '_site.json': {
    ...minimalSettings,
    name: 'Zum Mühltor',
    language: 'de-DE',
    phone: '+49 30 23125000',
    hours: { timeZone: 'Europe/Berlin', weekly: week(['11:00-22:00']) },
    menu: [{ label: 'Startseite', href: '/' }],
  },
  'index.json': page([
    { type: 'hero', heading, text: 'Braten, Knödel und Bier vom Fass.' },
    { type: 'faq', heading, items: [{ question: 'Gibt es Knödel?', answer: 'Ja, jeden Tag.' }] },
    { type: 'contact-form', heading },
  ]),
};
