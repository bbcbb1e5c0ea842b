import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { LinkPicker } from '../form/link-picker.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { linkAround, setLink } from './commands.ts';
import type { TextEditor } from './editor.ts';
import { attr } from './schema.ts';
import { addressFrom } from './typed-address.ts';

export function LinkDialog({
  editor: { view, shown },
  onClose,
}: {
  editor: TextEditor;
  onClose: () => void;
}): ReactNode {
  const id = useId();
  const link = linkAround(view.state);
  const needsWords = !link && view.state.selection.empty;
  const written = link ? attr(link.mark, 'href') : '';
  const opening = shown(written).replace(/^(tel|mailto):(?=[^?,;]*$)/, '');
  const [typed, setTyped] = useState(opening);
  const [words, setWords] = useState('');
  const [isRefused, setRefused] = useState(false);

  const type = (address: string): void => {
    setTyped(address);
    setRefused(false);
  };
  const finish = (href: string | undefined): void => {
    setLink(href, words.trim() || typed.trim())(view.state, view.dispatch);
    onClose();
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    // React would carry the event on to a form around the editor.
    event.stopPropagation();
    // An address that was left alone keeps its placeholders.
    const href = link && typed === opening ? written : addressFrom(typed);
    if (href) finish(href);
    else setRefused(true);
  };

  return (
    <Dialog title={link ? 'Change the link' : 'Add a link'} onClose={onClose}>
      <form className="link-form" onSubmit={submit}>
        <div>
          <label htmlFor={`${id}-address`}>Link to</label>
          <div className="link-address">
            <input
              id={`${id}-address`}
              type="text"
              inputMode="url"
              autoCapitalize="none"
              spellCheck={false}
              value={typed}
              aria-invalid={isRefused}
              aria-describedby={`${id}-hint`}
              onChange={({ target }) => type(target.value)}
            />
            <LinkPicker withFiles onPick={type} />
          </div>
          <p id={`${id}-hint`} className="hint" data-refused={isRefused} aria-live="polite">
            {isRefused && 'That is not an address. '}
            Choose a page, or type a web address, an email address or a phone number.
          </p>
        </div>
        {needsWords && (
          <div>
            <label htmlFor={`${id}-words`}>Words to show</label>
            <input id={`${id}-words`} type="text" value={words} onChange={({ target }) => setWords(target.value)} />
          </div>
        )}
        <div className="dialog-buttons">
          {link && (
            <button type="button" className="button" onClick={() => finish(undefined)}>
              Remove link
            </button>
          )}
          <button type="submit" className="button" data-look="primary">
            {link ? 'Change link' : 'Add link'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
