import { useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';

interface TypedInputProps extends Omit<ComponentProps<'input'>, 'value'> {
  /** The stored value, in words. */
  shown: string;
  /** Stores what some words stand for, or says what is wrong with them. `isFinal` is false while they are being typed. */
  take: (typed: string, isFinal: boolean) => string | undefined;
  /** Puts back the value of the moment at which it was made. */
  restore?: () => void;
}

/** A box whose words are not stored as they are typed. They stay as typed until the keyboard leaves, and are then tidied. */
export function TypedInput({ shown, take, restore, ...attributes }: TypedInputProps): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ typed: string; fault?: string }>();
  const [seen, setSeen] = useState(shown);
  const [faultedOver, setFaultedOver] = useState<string>();
  const start = useRef({ shown, restore });
  if (shown !== seen) {
    setSeen(shown);
    // A value that came from elsewhere, such as Undo or a picker, replaces refused words.
    if (draft?.fault && shown !== faultedOver) setDraft(undefined);
  }

  const settle = (): void => {
    if (!draft || draft.fault) return;
    const isUnchanged = draft.typed === start.current.shown;
    const fault = isUnchanged ? undefined : take(draft.typed, true);
    // On the way to these words, others may have been stored.
    if ((fault || isUnchanged) && shown !== start.current.shown) start.current.restore?.();
    setFaultedOver(start.current.shown);
    setDraft(fault ? { ...draft, fault } : undefined);
  };
  return (
    <div className="typed-input">
      <input
        spellCheck={false}
        autoCapitalize="none"
        autoComplete="off"
        {...attributes}
        aria-invalid={draft?.fault ? true : attributes['aria-invalid']}
        aria-describedby={draft?.fault ? id : attributes['aria-describedby']}
        value={draft?.typed ?? shown}
        onChange={({ target: { value: typed } }) => {
          if (!draft || draft.fault) start.current = { shown, restore };
          setDraft({ typed });
          take(typed, false);
        }}
        onBlur={settle}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === 'Enter' || ((ctrlKey || metaKey) && /^[szy]$/i.test(key))) settle();
        }}
      />
      {draft?.fault && (
        <p id={id} className="fault" role="alert">
          {draft.fault}
        </p>
      )}
    </div>
  );
}
