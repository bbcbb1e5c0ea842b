import { useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { useShownSettings } from '../branches/shown-settings.ts';
import { withSiteFacts } from '../controls/link.tsx';
import { linkInWords, readLink } from '../controls/links.ts';
import { LinkPicker } from '../form/link-picker.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { useOverview } from '../state/store.ts';
import { linkAround, setLink } from './commands.ts';
import type { TextEditor } from './editor.ts';
import { writeParts } from './placeholders.ts';
import { attr } from './schema.ts';

export function LinkDialog({
  editor: { view, shown },
  onClose,
}: {
  editor: TextEditor;
  onClose: () => void;
}): ReactNode {
  const id = useId();
  const { pages } = useOverview();
  const settings = useShownSettings();
  const link = linkAround(view.state);
  const needsWords = !link && view.state.selection.empty;
  const written = link ? attr(link.mark, 'href') : '';
  const opening = linkInWords(shown(written), pages);
  const [typed, setTyped] = useState(opening);
  const [picked, setPicked] = useState<string>();
  const [words, setWords] = useState('');
  const [isRefused, setRefused] = useState(false);

  const type = (address: string, href?: string): void => {
    // Two pages may have one title, so a page that is picked is remembered by its address.
    setPicked(href);
    setTyped(address);
    setRefused(false);
  };
  const finish = (href: string | undefined): void => {
    setLink(href, words.trim() || typed.trim().replace(/^[\w -]+: /, ''))(view.state, view.dispatch);
    onClose();
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    // React would carry the event on to a form around the editor.
    event.stopPropagation();
    const href = picked ?? readLink(typed, pages);
    // An address that was left alone keeps its placeholders.
    if (link && !picked && typed === opening) onClose();
    else if (href) finish(withSiteFacts(writeParts([href]), settings));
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
            <LinkPicker withFiles onPick={(href) => type(linkInWords(href, pages), href)} />
          </div>
          <p id={`${id}-hint`} className="hint" data-refused={isRefused} aria-live="polite">
            {isRefused && 'That is not an address. '}
            Choose a page, or type a web address, an e-mail address or a phone number.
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
