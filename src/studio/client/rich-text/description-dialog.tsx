import { NodeSelection } from 'prosemirror-state';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { selectedPicture } from './commands.ts';
import type { TextEditor } from './editor.ts';
import { writeParts } from './placeholders.ts';
import { attr } from './schema.ts';

export function DescriptionDialog({
  editor: { view, shown },
  onClose,
}: {
  editor: TextEditor;
  onClose: () => void;
}): ReactNode {
  const picture = selectedPicture(view.state);
  const opening = picture ? shown(attr(picture, 'alt')) : '';
  const [alt, setAlt] = useState(opening);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    // React would carry the event on to a form around the editor.
    event.stopPropagation();
    const { tr, selection } = view.state;
    if (picture && alt !== opening) {
      tr.setNodeAttribute(selection.from, 'alt', writeParts([alt.trim()]));
      view.dispatch(tr.setSelection(NodeSelection.create(tr.doc, selection.from)));
    }
    onClose();
  };
  return (
    <Dialog title="Describe the picture" onClose={onClose}>
      <form className="link-form" onSubmit={submit}>
        <label>
          What it shows, for people who cannot see it
          <input type="text" required value={alt} onChange={({ target }) => setAlt(target.value)} />
        </label>
        <div className="dialog-buttons">
          <button type="submit" className="button" data-look="primary">
            Done
          </button>
        </div>
      </form>
    </Dialog>
  );
}
