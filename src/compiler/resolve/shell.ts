import { resolveFields } from '../../fields/walk.ts';
import { branchSettings } from '../../format/branch.ts';
import { withDetailsInOrder } from '../../format/direction.ts';
import { mainLanguage } from '../../format/language.ts';
import type { Recipient, Shell } from '../../format/page-data.ts';
import type { SiteSettings } from '../../format/site.ts';
import type { Contact } from '../../kit/directory.ts';
import { child } from '../../source/traced.ts';
import { formatSpan, nameOfWeekday } from '../../theme/opening-hours.ts';
import { addressLines } from '../expand/address-lines.ts';
import { homeRouteIn } from '../languages/site-languages.ts';
import { listsOwnBranch, menuLength, resolveMenu } from '../look/menu.ts';
import type { Context } from '../read/context.ts';
import { addressOf, branchHrefOf, type Site } from '../site/site.ts';
import { resolvePicture, surroundingsOf } from './addresses.ts';
import { outsideServices, withConsentAsked } from './outside.ts';
import { recipientOf, type Environment } from './recipient.ts';
import { dayRuns, runEnds } from './week.ts';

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

export function contactOf(site: Site, context: Context): Contact {
  const { address, hours } = context.settings;
  return {
    phone: recipientOf(site, context, {}).phone,
    address: address && addressOfShop(address, context.language),
    hours,
  };
}

type Details = Pick<Shell, keyof Recipient | 'branchHref' | 'address' | 'hours' | 'hoursRows'>;

function detailsOf(site: Site, context: Context, environment: Environment): Details {
  const {
    settings: { address, hours },
    language,
  } = context;
  return {
    ...recipientOf(site, context, environment),
    branchHref: branchHrefOf(site, context),
    address: address && addressOfShop(address, language),
    hours,
    hoursRows:
      hours &&
      dayRuns(hours).map((run) => ({
        days: runEnds(run)
          .map((day) => nameOfWeekday(day, language))
          .join(' – '),
        times: run.spans.map((span) => formatSpan(span, language)),
      })),
  };
}

export function replacedWordsIn(site: Site, { language, settings }: Context): Record<string, string> {
  return { ...site.foundation.catalog.translatedInto(language), ...settings.words };
}

export function resolveShell(site: Site, context: Context, environment: Environment): Shell {
  const { settings, language, languageCode } = context;
  const home = homeRouteIn(site, languageCode ?? mainLanguage);
  const { name, logo, logoOnInk, announcement } = settings;
  const resolved = <Key extends 'footer' | 'announcement'>(key: Key): Shell[Key] | undefined => {
    const [traced, schema = {}] = [
      child(context.traced, key),
      site.foundation.catalog.settingsSchema.properties?.[key],
    ];
    return traced && (resolveFields(schema, traced, surroundingsOf(site, context)) as Shell[Key]);
  };
  const menu = resolveMenu(site, context);
  const { header, footerTone, scheme } = site.theme;
  const announcementText = resolved('announcement')?.text;
  const shell: Shell = {
    name,
    language,
    base: site.base,
    languageCode,
    homeHref: home && addressOf(site, home),
    logo: logo === undefined ? undefined : resolvePicture(site, logo, ''),
    logoOnInk: logoOnInk === undefined ? undefined : resolvePicture(site, logoOnInk, ''),
    ...detailsOf(site, context, environment),
    menu,
    look: {
      header,
      footerTone,
      scheme,
      showName: settings.showName ?? true,
      menuLength: menuLength(site, context, menu),
    },
    footer: resolved('footer') ?? {},
    announcement: announcementText && { ...announcement, text: announcementText },
    notices: settings.notices ?? 'single',
    words: replacedWordsIn(site, context),
  };
  return withConsentAsked(withDetailsInOrder(shell, language, settings), outsideServices(site, environment));
}

/** A branch's shell. Unless its menu or footer says something of the branch, they are those of `usual`, its language's. */
export function resolveBranchShell(site: Site, context: Context, environment: Environment, usual: Shell): Shell {
  const { settings } = context;
  const below = (context.withoutBranch ?? site.context).settings;
  const keys = Object.keys(settings) as (keyof SiteSettings)[];
  const isUsual =
    keys.every((key) => key in branchSettings || settings[key] === below[key]) &&
    // The country decides how a link is dialled.
    settings.address?.country === below.address?.country &&
    !listsOwnBranch(context);
  if (!isUsual) return resolveShell(site, context, environment);
  return { ...usual, ...withDetailsInOrder(detailsOf(site, context, environment), context.language, settings) };
}
