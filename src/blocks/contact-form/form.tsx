import { classes, useIsLive, useSite, useWords } from 'mainstreet/block';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { fieldsOf, restoreDrafts, valuesOf } from '../../theme/behaviour/drafts.ts';
import type { Notice } from '../../theme/behaviour/notify.ts';
import { setBranchAt, setTopicAt, topicAt } from '../../theme/behaviour/topics.ts';
import { useCarriedBranch, useTopic } from '../../theme/behaviour/use-carried.ts';
import { CarriedNote } from './carried-note.tsx';
import {
  fieldsFor,
  isTooLong,
  mailParameters,
  mailtoFor,
  type FormField,
  type FormOptions,
  type MailParameters,
} from './fields.ts';
import { sendMail } from './mail.ts';
import { objectionTo } from './objections.ts';
import { submit, useSendState } from './outbox.ts';
import * as styles from './styles.ts';
import { formWords, ownWords } from './words.ts';

function Field({ field, id, half }: { field: FormField; id: string; half: boolean }): ReactNode {
  const words = useWords(ownWords);
  const { name, label, control, required, placeholder, autoComplete, choices } = field;
  // The fields are uncontrolled, so that hydration leaves alone whatever has been typed.
  const shared = { id, name, required, 'data-field': '' };
  return (
    <div data-half={half ? '' : undefined}>
      <label htmlFor={id}>{label}</label>
      {!required && <span>{words.optional}</span>}
      {control === 'select' ? (
        <select {...shared}>
          <option value="">{placeholder}</option>
          {choices?.map((choice, index) => (
            <option key={index} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : control === 'textarea' ? (
        <textarea {...shared} rows={4} placeholder={placeholder} />
      ) : (
        <input {...shared} type={control} placeholder={placeholder} autoComplete={autoComplete} />
      )}
    </div>
  );
}

/** Short fields pair up; one left without a partner takes the whole row. */
function isHalf(fields: readonly FormField[], index: number): boolean {
  const short = fields.filter(({ name }) => name !== 'subject' && name !== 'message').length;
  return index < short && (short % 2 === 0 || index !== 2);
}

export function Form({
  options,
  draftKey,
  submitLabel,
}: {
  options: FormOptions;
  draftKey: string;
  submitLabel: string;
}): ReactNode {
  const site = useSite();
  const words = formWords(site);
  const isSignUp = options.variant === 'newsletter';
  const pageTopic = useTopic();
  const topic = isSignUp ? undefined : pageTopic;
  const pageBranch = useCarriedBranch();
  const carried = isSignUp ? undefined : pageBranch;
  const recipient = carried ?? site;
  const { mail, phone, email } = recipient;
  const isLive = useIsLive();
  const state = useSendState(draftKey);
  const form = useRef<HTMLFormElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  const [isOversized, setOversized] = useState(false);
  const [mailto, setMailto] = useState<string>();
  const fields = fieldsFor(options, words);
  const trouble = isOversized
    ? words.tooLong
    : state === 'unanswered'
      ? words.sendUnanswered
      : state === 'failed' && words.textKept;

  const parametersOf = (element: HTMLFormElement): MailParameters =>
    mailParameters(options, valuesOf(element), words, recipient, topic);
  const refreshMailto = (): void =>
    setMailto(form.current && email ? mailtoFor(parametersOf(form.current)) : undefined);
  useEffect(restoreDrafts, []);
  useEffect(() => {
    if (trouble) refreshMailto();
  });

  // A button loses the focus while it is disabled.
  useEffect(() => {
    if (state !== 'sending') return undefined;
    const sender = submitButton.current;
    return () => {
      if (document.activeElement === document.body) sender?.focus({ preventScroll: true });
    };
  }, [state]);

  const send = (element: HTMLFormElement): void => {
    const controls = fieldsOf(element);
    for (const [index, field] of fields.entries())
      controls[index]?.setCustomValidity(objectionTo(field, controls[index].value, words));
    if (!element.reportValidity()) return;
    const parameters = parametersOf(element);
    setOversized(isTooLong(parameters));
    if (isTooLong(parameters)) return;
    const { pathname } = location;
    const deliver = async (): Promise<Notice> => {
      await sendMail(mail, parameters);
      if (topic && topicAt(pathname)?.about === topic.about) setTopicAt(pathname, null);
      return isSignUp
        ? { title: words.subscribedTitle, text: words.subscribedText }
        : { title: words.sentTitle, text: words.sentText };
    };
    void submit(draftKey, valuesOf(element), deliver, words);
  };

  return (
    // Until the script runs the button is disabled, which also stops Enter from submitting the form.
    <form
      ref={form}
      className={styles.form}
      method="post"
      data-tone="white"
      data-draft={draftKey}
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
      onInput={({ currentTarget }) => {
        for (const field of fieldsOf(currentTarget)) field.setCustomValidity('');
        if (trouble) refreshMailto();
      }}
    >
      {carried?.branch && <CarriedNote label={words.branch} value={carried.branch} remove={setBranchAt} />}
      {topic && <CarriedNote label={words.topic} value={topic.about} remove={setTopicAt} />}
      {fields.map((field, index) => (
        <Field
          key={field.name}
          field={field}
          id={`ms-form${draftKey.slice(draftKey.lastIndexOf(':') + 1)}-${field.name}`}
          half={isHalf(fields, index)}
        />
      ))}
      {trouble && (
        <div className={styles.failure} role={isOversized ? 'alert' : undefined}>
          <p>{trouble}</p>
          {mailto && <a href={mailto}>{words.sendByEmail}</a>}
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
