import './storage-guard.ts';
import { init, send } from '@emailjs/browser';
import type { MailKeys } from '../format/page-data.ts';
import type { MailParameters } from './message.ts';

/** Only dev and preview add this tag, while they serve a page. */
function localInbox(): MailKeys | undefined {
  const path = document.querySelector<HTMLMetaElement>('meta[name=mainstreet-inbox]')?.content;
  return path
    ? { serviceId: 'local', templateId: 'local', publicKey: 'local', origin: location.origin + path }
    : undefined;
}

/** Resolves only when the service has accepted the message. */
export async function sendMail(siteKeys: MailKeys | undefined, parameters: MailParameters): Promise<void> {
  const keys = siteKeys ?? localInbox();
  if (!keys) throw new Error('This site has no mail keys.');
  // The library takes `origin` only here; given to send() it is ignored.
  init({ publicKey: keys.publicKey, origin: keys.origin });
  const { status, text } = await send(keys.serviceId, keys.templateId, parameters);
  if (status !== 200 && text !== 'OK') throw new Error(`The mail service answered ${status}.`);
}
