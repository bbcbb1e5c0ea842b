import { consentWords } from '../../format/consent-words.ts';
import { escapeHtml } from '../../format/html.ts';
import type { OutsideService, Shell } from '../../format/page-data.ts';
import type { Html } from '../../format/resolved.ts';
import { phrase } from '../../format/words.ts';
import { ids } from '../../theme/ids.ts';
import type { Site } from '../site/site.ts';
import { resolveHref } from './addresses.ts';
import type { Environment } from './recipient.ts';

/** The analytics and the scripts of a site. Once any of them asks for consent, so do all that say nothing. */
export function outsideServices(site: Site, environment: Environment): OutsideService[] {
  const { analytics, scripts = [] } = site.context.settings;
  const analyticsId = environment['MAINSTREET_ANALYTICS_ID'] || analytics?.id;
  const isAsking = [analytics, ...scripts].some((service) => service?.consent);
  const counter = { name: 'Google Analytics', analyticsId, waits: analytics?.consent ?? isAsking };
  return [
    ...(analyticsId ? [counter] : []),
    ...scripts.map(({ name, src, origins = [], consent = isAsking }) => ({
      name: name ?? /\/\/(?:\*\.)?([^/:]+)/.exec([src, ...origins].join(' '))?.[1] ?? src,
      src: resolveHref(site, site.context, src),
      origins,
      waits: consent,
    })),
  ];
}

const aboutPrivacy = /priva|cookie|datenschutz|confidentialit/i;

/** Adds the question to a shell, and to its footer the link that asks again. Both are plain HTML to the app. */
export function withConsentAsked(shell: Shell, services: readonly OutsideService[]): Shell {
  const names = new Set(services.filter(({ waits }) => waits).map(({ name }) => name));
  if (names.size === 0) return shell;
  const { footer, language } = shell;
  const say = (word: keyof typeof consentWords): string => shell.words?.[word] ?? consentWords[word];
  const question = phrase(say('consentText'), { services: new Intl.ListFormat([language, 'en']).format(names) });
  const policy = [...(footer.links ?? []), ...(footer.groups ?? []).flatMap(({ links }) => links)].find(
    ({ label, href }) => aboutPrivacy.test(label + href),
  );
  const notice = [
    `<section id="${ids.consent}" tabindex="-1" aria-label="${escapeHtml(say('consentTitle'))}"><p>`,
    escapeHtml(question),
    policy ? ` <a href="${escapeHtml(policy.href)}">${escapeHtml(policy.label)}</a>` : '',
    `<strong data-after="yes">${escapeHtml(say('consentGiven'))}</strong>`,
    `<strong data-after="no">${escapeHtml(say('consentRefused'))}</strong></p><div>`,
    `<button type="button" value="no">${escapeHtml(say('consentNo'))}</button>`,
    `<button type="button" value="yes">${escapeHtml(say('consentYes'))}</button></div></section>`,
  ];
  return {
    ...shell,
    consent: notice.join('') as Html,
    footer: { ...footer, links: [...(footer.links ?? []), { label: say('consentTitle'), href: `#${ids.consent}` }] },
  };
}
