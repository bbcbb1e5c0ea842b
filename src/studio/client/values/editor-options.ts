import type { Image } from '../../../format/fields.ts';
import { valueAt } from '../../../format/json.ts';
import { choosePicture, describeFile } from '../pictures/choose-picture.tsx';
import { servedAt } from '../pictures/thumbnail.tsx';
import type { EditorOptions } from '../rich-text/editor.ts';
import { announce, setField } from '../state/edits.ts';
import { sourceOf } from '../state/source.ts';
import { getState, setState, type ClickedValue } from '../state/store.ts';
import { describeValue } from './shown.ts';

/** An article's first picture also stands for it in lists, where it would otherwise be the one card without. */
function lendToCard(file: string, picture: Image): void {
  const page = sourceOf(file);
  if (file.startsWith('_') || !valueAt(page, ['article']) || valueAt(page, ['card', 'image'])) return;
  setField(file, ['card', 'image'], picture);
  announce('Lists will show this picture with the article too.');
}

/** What every text editor of the studio is given. `text` says where its text stands at the moment. */
export function sharedEditorOptions(
  text: () => Omit<ClickedValue, 'name'>,
): Pick<EditorOptions, 'describeValue' | 'onValueClick' | 'pictureAddress' | 'askForPicture'> {
  return {
    describeValue,
    onValueClick: (name) => setState({ clickedValue: { name, ...text() } }),
    pictureAddress: (src) => servedAt(getState().overview?.base ?? '/', src),
    async askForPicture(file) {
      const picture = await (file ? describeFile(file, { withFocus: false }) : choosePicture({ withFocus: false }));
      if (picture) lendToCard(text().usedAt.file, picture);
      return picture;
    },
  };
}
