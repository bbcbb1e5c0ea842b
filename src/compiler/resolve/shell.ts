import { resolveFields } from '../../fields/walk.ts';
import type { MailKeys, Shell } from '../../format/page-data.ts';
import type { SiteSettings } from '../../format/site.ts';
import { child } from '../../source/traced.ts';
import { addDays, formatSpan, formatWeekday } from '../../theme/opening-hours.ts';
import { addressLines } from '../expand/address-lines.ts';
import type { Context } from '../read/context.ts';
import type { Site } from '../site/site.ts';
import { resolveHref, resolvePicture, surroundingsOf } from './addresses.ts';
import { dayRuns, runEnds } from './week.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const aMonday = '2024-01-01';

/** The mail keys, if all three are set. The environment wins over _site.json. */
export function mailKeys({ mail }: SiteSettings, environment: Environment): MailKeys | undefined {
  const serviceId = environment['MAINSTREET_MAIL_SERVICE_ID'] || mail?.serviceId;
  const templateId = environment['MAINSTREET_MAIL_TEMPLATE_ID'] || mail?.templateId;
  const publicKey = environment['MAINSTREET_MAIL_PUBLIC_KEY'] || mail?.publicKey;
  return serviceId && templateId && publicKey ? { serviceId, templateId, publicKey, origin: mail?.origin } : undefined;
}

function addressOfShop(address: NonNullable<SiteSettings['address']>, language: string): Shell['address'] {
  const { street, city, href } = address;
  const lines = addressLines(address, language);
  const search = new URLSearchParams({ api: '1', query: lines.join(', ') });
  return {
    lines,
    short: `${street}, ${city}`,
    href: href ?? `https://www.google.com/maps/search/?${search.toString()}`,
  };
}

export function resolveShell(site: Site, context: Context, environment: Environment): Shell {
  const { settings, language } = context;
  const { name, logo, phone, email, address, hours, announcement } = settings;
  const resolved = <Key extends 'menu' | 'footer' | 'announcement'>(key: Key): Shell[Key] | undefined => {
    const [traced, schema = {}] = [
      child(context.traced, key),
      site.foundation.catalog.settingsSchema.properties?.[key],
    ];
    return traced && (resolveFields(schema, traced, surroundingsOf(site, context)) as Shell[Key]);
  };
  const announcementText = resolved('announcement')?.text;
  return {
    name,
    language,
    base: site.base,
    homeHref: site.index.find('/') && site.base,
    logo: logo === undefined ? undefined : resolvePicture(site, logo, ''),
    phone: phone === undefined ? undefined : { label: phone, href: resolveHref(site, context, `tel:${phone}`) },
    email: email === undefined ? undefined : { label: email, href: `mailto:${email}` },
    address: address && addressOfShop(address, language),
    hours,
    hoursRows:
      hours &&
      dayRuns(hours).map((run) => ({
        days: runEnds(run)
          .map((day) => formatWeekday(addDays(aMonday, day), language))
          .join(' – '),
        times: run.spans.map((span) => formatSpan(span, language)),
      })),
    menu: resolved('menu') ?? [],
    footer: resolved('footer') ?? {},
    announcement: announcementText && { ...announcement, text: announcementText },
    notices: settings.notices ?? 'single',
    mail: mailKeys(settings, environment),
    analyticsId: environment['MAINSTREET_ANALYTICS_ID'] || settings.analytics?.id,
    words: { ...site.foundation.catalog.translatedInto(language), ...settings.words },
  };
}
