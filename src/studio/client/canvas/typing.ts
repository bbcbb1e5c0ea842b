import { valueAt, type Json } from '../../../format/json.ts';
import type { Address, Mark } from '../../protocol/rendering.ts';
import { shownBranchFile } from '../branches/shown-settings.ts';
import { mountEditor, type TextEditor, type TextKind } from '../rich-text/editor.ts';
import { titleOf } from '../sections/naming.ts';
import { editFiles, setField, withValue } from '../state/edits.ts';
import { labelOf } from '../state/names.ts';
import { select, shownPage } from '../state/places.ts';
import { sourceOf } from '../state/source.ts';
import { getState, subscribe } from '../state/store.ts';
import { sharedEditorOptions } from '../values/editor-options.ts';
import { isDefault, isInherited, isTemplate, ownCopyOf, type OwnCopy } from '../values/own-copy.ts';
import { withValuesWritten } from '../values/placeholders.ts';
import { shownParams } from '../values/shown.ts';

/** Words that are being typed on the page itself. */
export interface Typing {
  host: HTMLElement;
  editor: TextEditor;
  mark: Mark;
  /** Where the typing goes. It leaves the mark's place when the page is given its own copy. */
  at: Address;
  /** Whether the next letter gives the page its own copy. */
  wantsOwnCopy: boolean;
  canHaveOwnCopy: boolean;
  setWantsOwnCopy: (wants: boolean) => void;
  stop: () => void;
}

/** What a template's new value is called, if these words come to differ by page. */
function labelFor({ file, path }: Mark): string {
  const source = sourceOf(file);
  const key = labelOf(String(path.findLast((step) => typeof step === 'string')));
  const owner = titleOf(valueAt(source, path.slice(0, -1)))
    ?.split(' ')
    .slice(0, 4)
    .join(' ');
  if (!owner || !isTemplate(file)) return key;
  return titleOf(valueAt(source, path))?.startsWith(owner) ? `${key} “${owner}”` : `${key} of “${owner}”`;
}

export function ownCopyFor(mark: Mark): OwnCopy | undefined {
  const page = shownPage(getState());
  return page === undefined
    ? undefined
    : ownCopyOf({
        mark,
        page,
        branch: shownBranchFile(getState()),
        params: shownParams(),
        label: labelFor(mark),
        sourceOf,
      });
}

/** `onUpdate` is called when what the bar above the page says about it changes. */
export function startTyping(
  host: HTMLElement,
  mark: Mark,
  kind: TextKind,
  onUpdate: () => void,
  onDone: () => void,
): Typing {
  const valueOf = ({ file, path }: Address): Json | undefined => valueAt(sourceOf(file), path);
  const initial = valueOf(mark);
  // A number, such as a rating, stays one for as long as it reads as one.
  const asTyped = (value: Json): Json =>
    typeof initial === 'number' && typeof value === 'string' && /^-?\d+(\.\d*[1-9])?$/.test(value)
      ? Number(value)
      : value;
  const asShown = (value: Json | undefined): Json => (typeof value === 'number' ? String(value) : (value ?? ''));

  /** The shared words go back to what they were, and the page keeps what has been typed. */
  const takeOwnCopy = (typed: Json | undefined): void => {
    const hasChanged = JSON.stringify(valueOf(mark)) !== JSON.stringify(initial);
    if (hasChanged) setField(mark.file, mark.path, initial, true);
    const copy = ownCopyFor(mark);
    if (!copy) return;
    const { file, path } = (typing.at = copy.at);
    typing.canHaveOwnCopy = typing.wantsOwnCopy = false;
    const change = copy.changes[file] ?? String;
    const written = withValuesWritten(typed ?? '', shownParams());
    editFiles({ ...copy.changes, [file]: (text) => withValue(change(text), path, written) });
    if (isInherited(mark)) select(file, path);
    onUpdate();
  };

  const editor = mountEditor(host, {
    ...sharedEditorOptions(() => ({
      usedAt: typing.at,
      writeOwnCopy: typing.canHaveOwnCopy ? takeOwnCopy : undefined,
    })),
    kind,
    value: asShown(initial),
    attributes: { 'aria-label': labelOf(String(mark.path.findLast((step) => typeof step === 'string'))) },
    onChange: (value) =>
      typing.wantsOwnCopy
        ? takeOwnCopy(asTyped(value))
        : setField(typing.at.file, typing.at.path, asTyped(value), true),
    onDone,
  });

  let { drafts, disk, preview } = getState();
  const unsubscribe = subscribe(() => {
    const now = getState();
    const [hasNewText, hasNewValues] = [now.drafts !== drafts || now.disk !== disk, now.preview !== preview];
    ({ drafts, disk, preview } = now);
    const value = hasNewText ? valueOf(typing.at) : undefined;
    // Undo may take away the very field.
    if (hasNewText && value === undefined) queueMicrotask(onDone);
    else if (hasNewText) editor.setValue(asShown(value));
    if (hasNewText || hasNewValues) editor.refreshValues();
  });

  const typing: Typing = {
    host,
    editor,
    mark,
    at: { file: mark.file, path: mark.path },
    canHaveOwnCopy: ownCopyFor(mark) !== undefined,
    // On its own page, a value that the page may give is meant for that page. Likewise a phone number for its branch.
    wantsOwnCopy: isInherited(mark)
      ? shownBranchFile(getState()) !== undefined && getState().opened !== mark.file
      : isDefault(mark) && getState().opened === shownPage(getState()),
    setWantsOwnCopy(wants) {
      typing.wantsOwnCopy = wants;
      const typed = valueOf(mark);
      if (wants && JSON.stringify(typed) !== JSON.stringify(initial)) takeOwnCopy(typed);
      onUpdate();
    },
    stop() {
      unsubscribe();
      // The words stay in view until the page is next drawn.
      const html = host.innerHTML;
      editor.destroy();
      host.innerHTML = html;
      host.removeAttribute('contenteditable');
    },
  };
  return typing;
}
