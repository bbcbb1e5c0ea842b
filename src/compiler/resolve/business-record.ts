import type { DayOfWeek, GeoCoordinates, LocalBusiness, OpeningHoursSpecification } from 'schema-dts';
import { pointOf, type Point } from '../../fields/geography.ts';
import type { Hours } from '../../format/hours.ts';
import { capitalised } from '../../format/words.ts';
import { weekdays } from '../../theme/opening-hours.ts';
import type { PageHeader } from '../page/page.ts';
import type { Context } from '../read/context.ts';
import { pageOfBranch, urlOf, type Site } from '../site/site.ts';
import { dialableOn } from './dialling.ts';
import { dayRuns, runEnds } from './week.ts';

function dayName(day: number): string {
  return capitalised(weekdays[day] ?? '');
}

function times(span: string): OpeningHoursSpecification {
  return {
    '@type': 'OpeningHoursSpecification',
    opens: span.slice(0, 5),
    closes: span.slice(6).replace('24:00', '23:59'),
  };
}

function openingHours(hours: Hours): {
  openingHours: string | string[];
  openingHoursSpecification: OpeningHoursSpecification[];
} {
  const open = dayRuns(hours).flatMap((run) => run.spans.map((span) => ({ run, span })));
  const lines = open.map(
    ({ run, span }) =>
      `${runEnds(run)
        .map((day) => dayName(day).slice(0, 2))
        .join('-')} ${span}`,
  );
  // Opening and closing at midnight is how schema.org says "closed all day".
  const exceptions = (hours.exceptions ?? []).flatMap(({ date, until = date, hours: spans = [] }) =>
    (spans.length > 0 ? spans : ['00:00-00:00']).map((span) => ({
      ...times(span),
      validFrom: date,
      validThrough: until,
    })),
  );
  return {
    openingHours: lines.length === 1 ? lines.join('') : lines,
    openingHoursSpecification: [
      ...open.map(({ run, span }) => ({ ...times(span), dayOfWeek: run.days.map(dayName) as DayOfWeek[] })),
      ...exceptions,
    ],
  };
}

function coordinates(point: Point): GeoCoordinates {
  return { '@type': 'GeoCoordinates', ...point };
}

function businessId(site: Site): string {
  return `${urlOf(site, '/')}#business`;
}

type Identity = Pick<Extract<LocalBusiness, object>, 'name' | 'url' | 'branchCode' | 'parentOrganization'>;

/** A branch is a business of its own to a search engine, and the same one on each of its pages and in each language. */
function identityOf(site: Site, context: Context): Identity & { '@id': string } {
  const { branch, settings } = context;
  const whole = { '@id': businessId(site), name: settings.name, url: urlOf(site, '/') };
  if (!branch) return whole;
  return {
    '@id': `${whole.url}#branch-${encodeURIComponent(branch.id)}`,
    name: branch.name.includes(whole.name) ? branch.name : `${whole.name} – ${branch.name}`,
    url: urlOf(site, pageOfBranch(site, context)?.route ?? '/'),
    branchCode: branch.code,
    parentOrganization: { '@type': 'Organization', ...whole },
  };
}

/** The business, or the page's branch, always at its one address. A page about a place changes only the area that it serves. */
export function businessRecord(site: Site, page: PageHeader): LocalBusiness {
  const { description, place } = page.content;
  const { settings } = site.contextOf(page);
  const { phone, email, address, hours, business, image } = settings;
  const { url, ...identity } = identityOf(site, site.contextOf(page));
  const home = pointOf(address);
  const centre = place ? pointOf(place) : home;
  const radius = place ? place.serviceRadiusMeters : business?.serviceRadiusMeters;
  const namedArea = place && {
    '@type': place.kind === 'county' ? ('AdministrativeArea' as const) : ('City' as const),
    name: place.name,
  };
  return {
    // The owner may name any of the types below LocalBusiness.
    '@type': (business?.type ?? 'LocalBusiness') as 'LocalBusiness',
    ...identity,
    description: settings.description ?? description,
    url,
    image: image && urlOf(site, image.src),
    telephone: phone && dialableOn(site, site.contextOf(page), phone).replace(/,+/, ' ext. '),
    email,
    priceRange: business?.priceRange,
    address: address && {
      '@type': 'PostalAddress',
      streetAddress: address.street,
      addressLocality: address.city,
      addressRegion: address.region,
      postalCode: address.postalCode,
      addressCountry: address.country,
    },
    geo: home && coordinates(home),
    ...(hours && openingHours(hours)),
    areaServed:
      centre && radius
        ? { '@type': 'GeoCircle', name: place?.name, geoMidpoint: coordinates(centre), geoRadius: radius }
        : namedArea,
  };
}
