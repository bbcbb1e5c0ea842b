import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { isSameJson } from '../../../edit/json-text.ts';
import type { Json } from '../../../format/json.ts';
import { escapePlaceholders } from '../../../format/placeholder-syntax.ts';
import { asNumber } from '../form/shape.ts';
import { editFiles, setField } from '../state/edits.ts';
import { getState, textOf } from '../state/store.ts';
import type { Cell, Column } from './cells.ts';
import { moveFocus } from './grid-keys.ts';

export interface CellProps {
  file: string;
  column: Column;
  cell: Cell;
  /** What the cell's one control carries, whatever its kind. */
  shared: { tabIndex: number; 'aria-label': string; 'aria-describedby': string | undefined };
}

const lineLength = 28;
const mostLines = 10;

interface Typing {
  text: string;
  cancel: () => void;
}

/** A text or a number. Each letter goes to the page at once, so that Save and Undo need no Enter first. */
export function TypedCell({ file, column, cell, shared }: CellProps): ReactNode {
  const [typing, setTyping] = useState<Typing>();
  const button = useRef<HTMLButtonElement>(null);
  const takeFocus = useCallback((box: HTMLTextAreaElement | null) => {
    box?.focus();
    box?.setSelectionRange(box.value.length, box.value.length);
  }, []);
  const path = ['values', column.key];
  const valueOf = (text: string): Json | undefined => {
    if (text.trim() === '') return undefined;
    const value = cell.control === 'number' ? asNumber(text) : text;
    return typeof value === 'string' ? escapePlaceholders(value) : value;
  };

  const begin = (text: string): void => {
    const { disk } = getState();
    const before = textOf(getState(), file) ?? null;
    // The whole text gives back every byte, unless someone else has saved the page meanwhile.
    const cancel = (): void =>
      getState().disk[file] === disk[file] ? editFiles({ [file]: () => before }) : setField(file, path, cell.written);
    setTyping({ text, cancel });
  };
  const onIdleKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey } = event;
    const isLetter = /^\S$/u.test(key) && !ctrlKey && !metaKey;
    if (key === 'Delete' || key === 'Backspace') setField(file, path, undefined, false);
    else if (key === 'F2' || isLetter) begin(isLetter ? key : cell.text);
    else return;
    if (isLetter) setField(file, path, valueOf(key));
    event.preventDefault();
  };
  const onTypingKey = (event: KeyboardEvent): void => {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing || !['Enter', 'Escape', 'Tab'].includes(key)) return;
    event.preventDefault();
    if (key === 'Escape') typing?.cancel();
    flushSync(() => setTyping(undefined));
    const step = shiftKey ? -1 : 1;
    if (button.current) moveFocus(button.current, key === 'Enter' ? step : 0, key === 'Tab' ? step : 0);
  };

  if (!typing)
    return (
      <button
        ref={button}
        type="button"
        {...shared}
        aria-label={`${shared['aria-label']}: ${cell.text || 'empty'}`}
        onClick={() => begin(cell.text)}
        onKeyDown={onIdleKey}
      >
        <span>{cell.text}</span>
      </button>
    );
  return (
    <textarea
      ref={takeFocus}
      rows={Math.min(mostLines, Math.ceil(cell.text.length / lineLength) || 1)}
      {...shared}
      enterKeyHint="next"
      value={isSameJson(valueOf(typing.text), cell.written) ? typing.text : cell.text}
      onChange={({ target }) => {
        const text = target.value.replace(/\n$/, '').replaceAll('\n', ' ');
        setTyping({ ...typing, text });
        setField(file, path, valueOf(text), true);
      }}
      onKeyDown={onTypingKey}
      onBlur={() => setTyping(undefined)}
    />
  );
}
