import { gapCursor } from 'prosemirror-gapcursor';
import type { Node } from 'prosemirror-model';
import { EditorState, Plugin, Selection, TextSelection } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import { EditorView } from 'prosemirror-view';
import type { Json } from '../../../format/json.ts';
import { inputRulesFor } from './input-rules.ts';
import { keysFor } from './keys.ts';
import { createNodeViews, valueNameOf } from './node-views.ts';
import { pasting } from './paste.ts';
import { withValues } from './placeholders.ts';
import { schemas, type TextKind } from './schema.ts';
import { settle } from './settle.ts';
import { openValue } from './stored.ts';

export type { TextKind };

export interface EditorOptions {
  kind: TextKind;
  /** As it is written in the file, with its {{placeholders}}: a string, or for 'article' the list of paragraphs. */
  value: Json;
  onChange: (value: Json) => void;
  /** How a placeholder such as "site.phone" or "city" shows; undefined for an unknown one. */
  describeValue: (name: string) => { text: string; label: string } | undefined;
  /** A click or Enter on a placeholder. */
  onValueClick?: (name: string) => void;
  /** The address at which a picture written as /images/a.jpg can be shown. */
  pictureAddress: (src: string) => string;
  /** Asks for a picture to put in an article, starting from a pasted or dropped file if there is one. */
  askForPicture?: (file?: File) => Promise<{ src: string; alt: string } | undefined>;
  /** Enter in a 'line', and Escape. */
  onDone?: () => void;
  attributes?: Record<string, string>;
}

export interface TextEditor {
  kind: TextKind;
  view: EditorView;
  askForPicture: EditorOptions['askForPicture'];
  /** From outside. Nothing happens if it is the last value given or reported. */
  setValue: (value: Json) => void;
  /** Placeholders show their values afresh. */
  refreshValues: () => void;
  /** Listens to every change of text or selection. */
  subscribe: (listener: () => void) => () => void;
  /** With a point, it is as if the editor had been there to be clicked. */
  focusAt: (point?: { left: number; top: number }) => void;
  selectAll: () => void;
  /** '' unless the selection is plain text within one paragraph. */
  selectedText: () => string;
  /** Replaces the selection with that placeholder. */
  insertValue: (name: string) => void;
  /** An address or a description with its placeholders filled in. */
  shown: (written: string) => string;
  destroy: () => void;
}

/** After a change from outside, such as an undo, the caret belongs at the end of what changed. */
function selectionAfter(doc: Node, { doc: old, selection }: EditorState): Selection {
  const start = old.content.findDiffStart(doc.content);
  const end = old.content.findDiffEnd(doc.content);
  const position = start === null || !end ? selection.head : end.b + Math.max(0, start - Math.min(end.a, end.b));
  return Selection.near(doc.resolve(Math.min(position, doc.content.size)), -1);
}

/** After a dialog. The page behind one cannot take the focus until it has gone. */
export function resumeTyping({ view }: TextEditor): void {
  requestAnimationFrame(() => view.isDestroyed || view.focus());
}

/** Makes `element` itself editable. It may be in a frame, and for a 'line' it may be an inline element. */
export function mountEditor(element: HTMLElement, options: EditorOptions): TextEditor {
  const { kind, onChange, onValueClick } = options;
  // Under a section's own heading, the article's headings start one level down.
  const topLevel = Number(element.querySelector('h2, h3, h4')?.tagName[1] ?? 2);
  const listeners = new Set<() => void>();
  const { nodeViews, redraw } = createNodeViews(options);
  const plugins = [
    inputRulesFor(schemas[kind]),
    ...keysFor(options),
    pasting(options),
    ...(kind === 'article' ? [gapCursor(), tableEditing()] : []),
    new Plugin({
      appendTransaction(_, before, { tr, doc, storedMarks }) {
        if (doc === before.doc) return null;
        return settle(tr, before.doc, topLevel).docChanged ? tr.setStoredMarks(storedMarks) : null;
      },
    }),
  ];

  let stored = openValue(options.value, kind);
  let lastValue = JSON.stringify(options.value);
  const opened = (): Node => settle(EditorState.create({ doc: stored.doc }).tr, stored.doc, topLevel).doc;
  const show = (state: EditorState): void => {
    view.updateState(state);
    for (const listener of listeners) listener();
  };

  const view: EditorView = new EditorView(
    { mount: element },
    {
      state: EditorState.create({ doc: opened(), plugins }),
      nodeViews,
      attributes: {
        role: 'textbox',
        'aria-multiline': String(kind !== 'line'),
        'data-text-kind': kind,
        ...options.attributes,
      },
      dispatchTransaction(transaction) {
        const { doc } = view.state;
        show(view.state.apply(transaction));
        if (view.state.doc === doc) return;
        const value = stored.write(view.state.doc);
        if (JSON.stringify(value) === lastValue) return;
        lastValue = JSON.stringify(value);
        onChange(value);
      },
      handleClickOn(_view, _position, node, _nodePosition, _event, isDirect) {
        const name = isDirect ? valueNameOf(node) : undefined;
        if (name !== undefined) onValueClick?.(name);
        return false;
      },
      // Inside a link or a summary, a click or a space would also work that control.
      handleDOMEvents: {
        click: (_, event) => event.preventDefault(),
        keyup(_, event) {
          if (event.key === ' ') event.preventDefault();
        },
      },
    },
  );

  return {
    kind,
    view,
    askForPicture: options.askForPicture,
    setValue(value) {
      if (JSON.stringify(value) === lastValue) return;
      lastValue = JSON.stringify(value);
      stored = openValue(value, kind);
      const doc = opened();
      show(EditorState.create({ doc, plugins, selection: selectionAfter(doc, view.state) }));
    },
    refreshValues: redraw,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    focusAt(point) {
      const { doc, tr } = view.state;
      const found = point && view.posAtCoords(point);
      view.dispatch(tr.setSelection(found ? Selection.near(doc.resolve(found.pos)) : Selection.atEnd(doc)));
      view.focus();
      const clicked = point && element.ownerDocument.elementFromPoint(point.left, point.top)?.closest('[data-value]');
      if (clicked) onValueClick?.(clicked.getAttribute('data-value') ?? '');
    },
    selectAll() {
      const { doc, tr } = view.state;
      view.dispatch(tr.setSelection(TextSelection.between(doc.resolve(0), doc.resolve(doc.content.size))));
    },
    selectedText() {
      const { selection } = view.state;
      const { $from, $to } = selection;
      if (!(selection instanceof TextSelection) || !$from.sameParent($to)) return '';
      const { children, textContent } = $from.parent.cut($from.parentOffset, $to.parentOffset);
      return children.every(({ isText }) => isText) ? textContent : '';
    },
    insertValue: (name) => view.dispatch(view.state.tr.replaceSelectionWith(schemas[kind].node('value', { name }))),
    shown: (written) => withValues(written, options.describeValue),
    destroy() {
      listeners.clear();
      view.destroy();
    },
  };
}
