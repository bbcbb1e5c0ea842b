import { classes, useIsLive, useSite } from 'mainstreet/block';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Recipient } from '../format/page-data.ts';
import { fieldsOf, restoreDrafts, valuesOf, type FormValues } from '../theme/behaviour/drafts.ts';
import type { Notice } from '../theme/behaviour/notify.ts';
import { setBranchAt, setTopicAt, topicAt } from '../theme/behaviour/topics.ts';
import { useCarriedBranch, useTopic } from '../theme/behaviour/use-carried.ts';
import { CarriedNote } from './carried-note.tsx';
import { Field, type FormField } from './field.tsx';
import { sendMail } from './mail.ts';
import { isTooLong, mailParameters, mailtoFor, type MailParameters } from './message.ts';
import { objectionTo } from './objections.ts';
import { submit, useSendState } from './outbox.ts';
import * as styles from './styles.ts';
import type { FormWords } from './words.ts';

export interface FormProps {
  fields: FormField[];
  words: FormWords;
  /** Names the unsent draft, and its send, within the tab. It ends in a colon and a name that no other form of the page has. */
  draftKey: string;
  /** Sent unless a field fills the subject. */
  subject: string;
  submitLabel: string;
  /** Replaces the text of the notice that it was sent. */
  thanks?: string;
  /** It is about nothing, so neither a topic nor a branch travels to it. */
  isSignUp?: boolean;
  /** Whom a form that asks has been told to send to, if anyone. */
  chosenIn?: (values: FormValues) => Recipient | undefined;
}

export function Form({
  fields,
  words,
  draftKey,
  subject,
  submitLabel,
  thanks,
  isSignUp,
  chosenIn,
}: FormProps): ReactNode {
  const site = useSite();
  const pageTopic = useTopic();
  const topic = isSignUp ? undefined : pageTopic;
  const pageBranch = useCarriedBranch();
  const carried = isSignUp ? undefined : pageBranch;
  const isLive = useIsLive();
  const state = useSendState(draftKey);
  const form = useRef<HTMLFormElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  const [isOversized, setOversized] = useState(false);
  const [objections, setObjections] = useState<FormValues>({});
  // A copy of what the uncontrolled fields hold, for all that follows from it.
  const [shown, setShown] = useState<FormValues>({});
  const trouble = isOversized
    ? words.tooLong
    : state === 'unanswered'
      ? words.sendUnanswered
      : state === 'failed' && words.textKept;

  const recipientOf = (values: FormValues): Recipient => chosenIn?.(values) ?? carried ?? site;
  const parametersOf = (values: FormValues): MailParameters =>
    mailParameters(fields, values, words, subject, recipientOf(values), topic);
  const { phone, email } = recipientOf(shown);

  useEffect(() => {
    restoreDrafts();
    if (form.current) setShown(valuesOf(form.current));
  }, [carried]);

  // A button loses the focus while it is disabled.
  useEffect(() => {
    if (state !== 'sending') return undefined;
    const sender = submitButton.current;
    return () => {
      if (document.activeElement === document.body) sender?.focus({ preventScroll: true });
    };
  }, [state]);

  /** Shows each objection at its field, and takes the visitor to the first. */
  const isAcceptable = (element: HTMLFormElement, values: FormValues): boolean => {
    const found: FormValues = {};
    const refused = fieldsOf(element).filter((control) => {
      const field = fields.find(({ name }) => name === control.name) as FormField;
      const typed = values[field.name] ?? '';
      control.setCustomValidity('');
      const { validity, validationMessage } = control;
      // Chrome has a message for a valid time, too, where the range runs past midnight.
      const objection =
        field.objectTo?.(typed, validity) ||
        objectionTo(field, typed, words) ||
        (validity.valid ? '' : validationMessage);
      control.setCustomValidity(objection);
      return (found[field.name] = objection);
    });
    // The objection is in place first, so that a screen reader says it with the field.
    flushSync(() => setObjections(found));
    refused[0]?.focus({ preventScroll: true });
    refused[0]?.parentElement?.scrollIntoView({ block: 'center' });
    return !refused[0];
  };

  const send = (element: HTMLFormElement): void => {
    const values = valuesOf(element);
    setShown(values);
    if (!isAcceptable(element, values)) return;
    const parameters = parametersOf(values);
    setOversized(isTooLong(parameters));
    if (isTooLong(parameters)) return;
    const { pathname } = location;
    const deliver = async (): Promise<Notice> => {
      await sendMail(recipientOf(values).mail, parameters);
      if (topic && topicAt(pathname)?.about === topic.about) setTopicAt(pathname, null);
      return isSignUp
        ? { title: words.subscribedTitle, text: words.subscribedText }
        : { title: words.sentTitle, text: thanks ?? words.sentText };
    };
    void submit(draftKey, values, deliver, words);
  };

  return (
    // Until the script runs the button is disabled, which also stops Enter from submitting the form.
    <form
      ref={form}
      className={styles.form}
      method="post"
      noValidate
      data-tone="white"
      data-draft={draftKey}
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
      onInput={({ currentTarget, target }) => {
        const { name } = target as HTMLInputElement;
        for (const control of fieldsOf(currentTarget)) if (control.name === name) control.setCustomValidity('');
        setObjections({ ...objections, [name]: '' });
        setShown(valuesOf(currentTarget));
      }}
      onReset={() => setShown({})}
    >
      {carried?.branch && !chosenIn && (
        <CarriedNote label={words.branch} value={carried.branch} words={words} remove={setBranchAt} />
      )}
      {topic && <CarriedNote label={words.topic} value={topic.about} words={words} remove={setTopicAt} />}
      {fields.map((field) => {
        const View = field.View ?? Field;
        const id = `ms-form${draftKey.slice(draftKey.lastIndexOf(':') + 1)}-${field.name}`;
        return <View key={field.name} field={field} id={id} words={words} objection={objections[field.name]} />;
      })}
      {trouble && (
        <div className={styles.failure} role={isOversized ? 'alert' : undefined}>
          <p>{trouble}</p>
          {email && <a href={mailtoFor(parametersOf(shown))}>{words.sendByEmail}</a>}
        </div>
      )}
      {!isLive && (
        // Shown by `carryOnPlain` if this form's script fails.
        <div className={styles.failure} data-standby="" hidden>
          <p>{words.formFailed}</p>
          {email && <a href={email.href}>{words.sendByEmail}</a>}
        </div>
      )}
      <button
        ref={submitButton}
        type="submit"
        className={classes.button}
        data-main=""
        disabled={!isLive || state === 'sending'}
      >
        {state === 'sending' ? words.sending : submitLabel}
      </button>
      <noscript>{words.needsScript}</noscript>
      {(phone ?? email) && (
        <p>
          {`${words.reachUs} `}
          {[phone, email].map(
            (link) =>
              link && (
                <a key={link.href} href={link.href}>
                  {link.label}
                </a>
              ),
          )}
        </p>
      )}
    </form>
  );
}
