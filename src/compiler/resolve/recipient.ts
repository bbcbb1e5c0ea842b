import type { MailKeys, Recipient } from '../../format/page-data.ts';
import type { Context } from '../read/context.ts';
import type { Site } from '../site/site.ts';
import { resolveHref } from './addresses.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const variables = {
  serviceId: 'MAINSTREET_MAIL_SERVICE_ID',
  templateId: 'MAINSTREET_MAIL_TEMPLATE_ID',
  publicKey: 'MAINSTREET_MAIL_PUBLIC_KEY',
};

export const mailKeyNames = Object.keys(variables) as (keyof typeof variables)[];

/** A branch's own key wins over the environment, and that over _site.json. */
export function mailKey(
  { settings, branch }: Context,
  environment: Environment,
  name: keyof typeof variables,
): string | undefined {
  return branch?.mail[name] || environment[variables[name]] || settings.mail?.[name];
}

/** The mail keys, if all three are set. */
export function mailKeys(context: Context, environment: Environment): MailKeys | undefined {
  const [serviceId, templateId, publicKey] = mailKeyNames.map((name) => mailKey(context, environment, name));
  const origin = context.settings.mail?.origin;
  return serviceId && templateId && publicKey ? { serviceId, templateId, publicKey, origin } : undefined;
}

export function recipientOf(site: Site, context: Context, environment: Environment): Recipient {
  const { phone, email } = context.settings;
  return {
    branch: context.branch?.name,
    phone: phone === undefined ? undefined : { label: phone, href: resolveHref(site, context, `tel:${phone}`) },
    email: email === undefined ? undefined : { label: email, href: `mailto:${email}` },
    mail: mailKeys(context, environment),
  };
}
