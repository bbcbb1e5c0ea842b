import { describeFile } from '../pictures/choose-picture.tsx';
import type { EditorOptions } from '../rich-text/editor.ts';
import { getState, setState, type ClickedValue } from '../state/store.ts';
import { describeValue } from './shown.ts';

/** What every text editor of the studio is given. `text` says where its text stands at the moment. */
export function sharedEditorOptions(
  text: () => Omit<ClickedValue, 'name'>,
): Pick<EditorOptions, 'describeValue' | 'onValueClick' | 'pictureAddress' | 'onPictureFile'> {
  return {
    describeValue,
    onValueClick: (name) => setState({ clickedValue: { name, ...text() } }),
    pictureAddress: (src) =>
      (getState().overview?.base ?? '/') + src.slice(1).split('/').map(encodeURIComponent).join('/'),
    onPictureFile: (file) => describeFile(file, { withFocus: false }),
  };
}
