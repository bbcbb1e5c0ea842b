import type { Fact } from '../../format/search.ts';

/** Each string is a list with commas. Endings need no listing in English: "fix" stands for "fixing" too. */
export interface Language {
  fillers: string;
  /** The first is the word that a page with an amount of money on it is found by. */
  buying: string;
  learning: string;
  work: string;
  facts: Record<Fact, string>;
  /** The first line holds the names of a contact page. */
  synonyms: string[];
}

export const english: Language = {
  fillers: `a, about, also, am, an, and, any, anyone, are, as, asap, at, be, been, but, by, can, could, did, do, does,
    for, from, get, got, guys, had, has, have, hello, hey, hi, how, i, if, im, in, into, is, it, its, ive, just, keeps,
    like, looking for, me, much, my, near, nearby, need, now, of, offer, on, or, our, please, really, right now, should,
    so, some, someone, still, thanks, that, the, there, this, to, today, too, us, very, want, was, we, what, whats,
    when, where, which, who, why, will, with, would, you, your, youre, yours,
    your shop, your store`,
  buying: `price, cost, how much, rates, fee, quote, estimate, cheap, affordable, for sale, hire, book, appointment,
    near me, nearby, do you, can you, my area`,
  learning: `how to, how do i, how can i, why, what is, which, should i, best, guide, tips, tutorial, vs, versus, diy,
    myself, article, blog`,
  work: 'repair, fix my, replacement, installation, removal, service, shop, company',
  facts: {
    hours: `opening hours, hours, open, close, opening times, closing time, what time, business hours, store hours,
      shop hours, office hours, hours of operation, when are you, open late, monday, tuesday, wednesday, thursday,
      friday, saturday, sunday, weekend, open tomorrow, open tonight, holiday hours, open on holidays, christmas,
      thanksgiving`,
    phone: `phone number, phone, telephone, tel, number, call, contact number, telephone number, ring you,
      talk to someone, speak to someone, talk to a person`,
    address: `street address, address, directions, location, where are you, where is the shop, where is the store,
      where is your shop, where is your store, shop address, store address, store location, find you, find us,
      get there, get to you, get to your, get to the shop, get to the store, map, zip code, postcode`,
    email: 'email address, e-mail address, email, e-mail, mail, write to you',
  },
  synonyms: [
    'contact, get in touch, reach you, enquiry, inquiry, send a message',
    'price, cost, how much, rates, fee, cheap, affordable',
    'quote, estimate',
    'financing, payment plan, pay over time, pay monthly',
    'buy, sale, sell, purchase',
    'book, appointment, schedule, reservation, reserve',
    'discount, coupon, deal, special offer',
    'warranty, guarantee',
    'refund, money back',
    'delivery, deliver, shipping',
    'reviews, testimonials',
    'faq, questions',
    'jobs, careers, vacancies',
    'team, staff',
    'about us, who are you, our story',
    'service area, areas, towns, cities, coverage',
    'on site, onsite, house call, home visit, come to you, come to me, come to my house, come to my home',
    'emergency, urgent',
    'repair, fix, mend, broken',
    'problem, trouble, issue, not working, wont work, doesnt work, stopped working',
    'wont start, wont turn on, not turning on, doesnt turn on, wont boot, not starting, no power',
    'remove, get rid of',
    'replace, swap',
    'install, set up, setup',
    'maintenance, tune up, upkeep',
    'diagnosis, diagnostic, diagnose',
    'recover, recovery, retrieve, restore',
    'custom, bespoke, made to order',
    'slow, sluggish, laggy',
    'faster, speed up',
    'cracked, smashed, shattered',
    'business, office, company, commercial',
    'children, child, kids',
    'photo, picture',
    'it support, it services, tech support',
    'computer, pc, desktop',
    'laptop, notebook, macbook, chromebook',
    'screen, display',
    'memory, ram',
    'virus, malware, spyware',
    'wifi, wireless, internet',
    'website, web site, web',
    'web design, website design, new website, make a website, build a website',
    'car, auto, vehicle',
    'bike, bicycle',
    'lawn, grass',
    'garden, yard',
    'dentist, dental',
    'teeth, tooth',
    'doctor, physician',
    'lawyer, attorney, solicitor',
    'takeaway, takeout, take out',
    'air conditioning, ac, hvac',
  ],
};

/** By the first part of a language tag. */
export const otherLanguages: Record<string, Language> = {
  de: {
    fillers: `am, an, auf, bei, bitte, das, dem, den, der, die, ein, eine, einen, es, euch, eure, für, gibt, haben,
      habt, heute, ich, ihr, ihre, im, in, ist, kann, man, mein, meine, mit, oder, seid, sie, sind, und, von, wann, was,
      wie, wir, wo, zu`,
    buying: 'preis, preise, kosten, kostet, wie viel, angebot, kaufen, bestellen, termin',
    learning: 'anleitung, tipps, warum, ratgeber, selber',
    work: 'reparatur, service',
    facts: {
      hours: `öffnungszeiten, oeffnungszeiten, geöffnet, offen, geschlossen, sprechzeiten, montag, dienstag, mittwoch,
        donnerstag, freitag, samstag, sonntag`,
      phone: 'telefon, telefonnummer, rufnummer, nummer, anrufen',
      address: 'adresse, anschrift, anfahrt, wegbeschreibung, standort, wo seid ihr, wo sind sie',
      email: 'email adresse, e-mail-adresse, mailadresse',
    },
    synonyms: ['kontakt, nachricht', 'preis, preise, kosten, kostet, wie viel', 'reparatur, reparieren, kaputt'],
  },
  es: {
    fillers: `a, al, como, con, cual, cuando, de, del, donde, el, en, es, esta, estan, hay, hoy, la, las, los, me, mi,
      necesito, o, para, por, por favor, que, quiero, se, su, tienen, un, una, y`,
    buying: 'precio, costo, cuánto, cuesta, tarifa, presupuesto, comprar, cita',
    learning: 'guía, consejos, por qué, mejor',
    work: 'reparación, servicio',
    facts: {
      hours: `horario, horario de atención, horas, abierto, abren, cerrado, cierran, lunes, martes, miércoles, jueves,
        viernes, sábado, domingo`,
      phone: 'teléfono, número, llamar',
      address: 'dirección, ubicación, dónde están, cómo llegar, mapa',
      email: 'correo, correo electrónico',
    },
    synonyms: ['contacto, contactar', 'precio, costo, cuánto, cuesta, tarifa', 'reparación, reparar, arreglar'],
  },
  fr: {
    fillers: `à, au, avec, comment, dans, de, des, du, en, est, et, êtes, je, la, le, les, ma, mon, ou, pour, quand,
      que, quel, quels, sont, sur, un, une, vos, votre, vous`,
    buying: 'prix, tarif, coût, combien, devis, acheter, rendez vous',
    learning: 'guide, conseils, pourquoi, meilleur',
    work: 'réparation, service',
    facts: {
      hours: `horaires, horaires d'ouverture, heures d'ouverture, ouvert, ouverture, fermé, lundi, mardi, mercredi,
        jeudi, vendredi, samedi, dimanche`,
      phone: 'téléphone, numéro, appeler',
      address: 'adresse, itinéraire, accès, où êtes vous',
      email: 'courriel, adresse mail, adresse email',
    },
    synonyms: ['contact, contacter', 'prix, tarif, coût, combien', 'réparation, réparer, dépannage'],
  },
};
