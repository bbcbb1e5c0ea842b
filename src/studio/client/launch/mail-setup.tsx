import { Copy } from 'lucide';
import type { ReactNode } from 'react';
import { stepsAlong } from '../../protocol/steps.ts';
import { TextButton } from '../controls/frame.tsx';
import { Field } from '../form/field.tsx';
import { labelOf } from '../state/names.ts';
import { announceFault, showNotice } from '../state/notices.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview } from '../state/store.ts';

const content = `<p>From: {{from_name}} ({{from_email}})<br />Phone: {{phone}}<br />Service: {{service}}</p>
<p style="white-space: pre-wrap">{{message}}</p>`;

function copy(): void {
  navigator.clipboard.writeText(content).then(() => showNotice('Copied.'), announceFault);
}

/** Where the three keys of the mail service come from, each beside its field. */
export function MailSetup(): ReactNode {
  const overview = useOverview();
  const settings = useSource(settingsFile);
  const field = (key: string): ReactNode => {
    const path = ['mail', key];
    const { value, schema = {} } = stepsAlong(overview, settingsFile, settings, path).at(-1) ?? {};
    return (
      <Field file={settingsFile} path={path} label={labelOf(key, schema)} schema={schema} value={value} isOptional />
    );
  };
  return (
    <ol className="launch-mail">
      <li>
        <p>
          Make an account at{' '}
          <a href="https://www.emailjs.com" target="_blank" rel="noreferrer">
            emailjs.com
          </a>
          . Under Email Services, connect your mailbox, and copy the ID that it is given.
        </p>
        {field('serviceId')}
      </li>
      <li>
        <p>
          Under Email Templates, make a new one. In To Email, type out your own address. Put{' '}
          <code>{'{{from_email}}'}</code> in Reply To and <code>{'Website: {{subject}}'}</code> in Subject, and paste
          this into the code view of its content:
        </p>
        <pre>{content}</pre>
        <TextButton icon={Copy} onClick={copy}>
          Copy this
        </TextButton>
        {field('templateId')}
      </li>
      <li>
        <p>
          Under Account, copy the public key, never the private one. In the security settings there, allow only your own
          web address. Once the site is live, send yourself a message from it.
        </p>
        {field('publicKey')}
      </li>
    </ol>
  );
}
