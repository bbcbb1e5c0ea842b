import { Fragment, Slice } from 'prosemirror-model';
import { Plugin, Selection } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { placePicture } from './commands.ts';
import type { EditorOptions } from './editor.ts';
import { cleanPastedHtml } from './pasted-html.ts';
import { schemas } from './schema.ts';

export function pasting({ kind, askForPicture }: EditorOptions): Plugin {
  const takePictures = (view: EditorView, data: DataTransfer | null): boolean => {
    const files = Array.from(data?.files ?? []).filter(({ type }) => type.startsWith('image/'));
    if (kind !== 'article' || !askForPicture || files.length === 0) return false;
    void (async () => {
      for (const file of files) {
        const picture = await askForPicture(file);
        if (picture && !view.isDestroyed) placePicture(picture)(view.state, view.dispatch);
      }
    })();
    return true;
  };
  const asLine = (text: string): Slice => {
    const words = text.replace(/^[\r\n]+|[\r\n]+$/g, '').replace(/\s+/g, ' ');
    return words ? new Slice(Fragment.from(schemas.line.text(words)), 0, 0) : Slice.empty;
  };
  return new Plugin({
    props: {
      transformPastedHTML: (html) => cleanPastedHtml(html, kind),
      ...(kind === 'line' && { clipboardTextParser: asLine }),
      // Word also offers a picture of the text that was copied.
      handlePaste: (view, { clipboardData }, { content }) =>
        !(clipboardData?.getData('text/html') && content.textBetween(0, content.size).trim()) &&
        takePictures(view, clipboardData),
      handleDrop(view, { dataTransfer, clientX: left, clientY: top }) {
        if (view.dragging || !dataTransfer?.files.length) return false;
        const { doc, tr } = view.state;
        const found = view.posAtCoords({ left, top });
        if (found) view.dispatch(tr.setSelection(Selection.near(doc.resolve(found.pos))));
        takePictures(view, dataTransfer);
        // The browser would leave the studio to show any other file.
        return true;
      },
    },
  });
}
