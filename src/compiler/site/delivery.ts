import { group } from 'd3-array';
import { listWords, quote } from '../../messages/phrases.ts';
import type { Finding } from '../../source/finding.ts';
import { nearest } from '../../source/traced.ts';
import type { PageSummary } from '../page/summary.ts';
import type { Context } from '../read/context.ts';
import { mailKey, mailKeyNames, mailKeys, type Environment } from '../resolve/recipient.ts';
import type { Site } from './site.ts';

/** Every context whose mail keys a form on these pages may use. */
export function sendingContexts(site: Site, pages: readonly PageSummary[]): Context[] {
  const forms = pages.filter(({ sendsMail }) => sendsMail);
  // From its page, a branch travels to any form that has none of its own.
  const travelling = forms.some(({ content }) => !content.branch) ? pages.filter(({ content }) => content.branch) : [];
  const choosing = new Set(
    forms.filter((page) => page.sendsToAnyBranch).map((page) => site.contextOf(page).languageCode),
  );
  const chosen = [...choosing].flatMap((code) => [...site.branches(code).values()]);
  return [...new Set([...[...forms, ...travelling].map(site.contextOf), ...chosen])];
}

function missingMailKeys(context: Context, environment: Environment): Finding[] {
  const missing = mailKeyNames.filter((name) => !mailKey(context, environment, name));
  if (missing.length === 0) return [];
  return [
    {
      code: 'missing-mail-keys',
      at: { file: context.traced.origin.file, path: ['mail'], onKey: true },
      message: `The forms cannot send, because "mail" has no ${listWords(missing.map(quote), 'or')}.`,
      hint: 'Copy the keys from your EmailJS account into "mail".',
    },
  ];
}

function addressOf({ settings }: Context): string | undefined {
  return settings.email?.toLowerCase();
}

/** A mail template has one recipient, whatever a page asks for. So one that serves two addresses fails one of them. */
function misdirected(site: Site, contexts: readonly Context[], environment: Environment): Finding[] {
  const withKeys = [site.context, ...contexts].filter((context) => mailKeys(context, environment));
  const byTemplate = group(withKeys, (context) => JSON.stringify({ ...mailKeys(context, environment), serviceId: '' }));
  return [...byTemplate.values()].flatMap(([owner = site.context, ...others]) =>
    others.flatMap((context): Finding[] => {
      const { branch, settings, traced } = context;
      if (!branch || addressOf(context) === addressOf(owner)) return [];
      const other = owner.branch ? `the branch ${quote(owner.branch.name)}` : 'the site';
      return [
        {
          code: 'misdirected-mail',
          at: nearest(traced, ['email']).origin,
          cause: `mail template of ${other}`,
          message: `Messages for ${quote(branch.name)} would not reach ${settings.email}: they go through the mail template of ${other}, to its recipient.`,
          hint: 'Copy that template in EmailJS, put this address in its "To Email", and give the branch "mail": { "templateId": ... }.',
        },
      ];
    }),
  );
}

/** What would keep a visitor's message from whom it is meant for. */
export function deliveryFaults(site: Site, pages: readonly PageSummary[], environment: Environment): Finding[] {
  const contexts = sendingContexts(site, pages);
  return [
    ...contexts.flatMap((context) => missingMailKeys(context, environment)),
    ...misdirected(site, contexts, environment),
  ];
}
