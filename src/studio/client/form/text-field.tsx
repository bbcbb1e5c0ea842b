import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { valueAt, type Json } from '../../../format/json.ts';
import type { Schema } from '../../../format/schema.ts';
import { pageInFile } from '../../protocol/entries.ts';
import type { Address } from '../../protocol/rendering.ts';
import { mountEditor, type TextEditor, type TextKind } from '../rich-text/editor.ts';
import { Toolbar } from '../rich-text/toolbar.tsx';
import { hasStarterWords } from '../sections/starter-words.ts';
import { holdsSettings, sourceOf } from '../state/source.ts';
import { getState, useStudio } from '../state/store.ts';
import { sharedEditorOptions } from '../values/editor-options.ts';
import { isDefault, isTemplate } from '../values/own-copy.ts';
import { ValueButton } from '../values/value-menu.tsx';

/** A site's value is never Markdown, and a template's is only where its parameter says so. */
function isPlain({ file, path }: Address): boolean {
  if (holdsSettings(file)) return path[0] === 'values';
  if (isTemplate(file))
    return isDefault({ file, path }) && valueAt(sourceOf(file), [...path.slice(0, 2), 'markdown']) !== true;
  if (path[0] !== 'values' || file.startsWith('_')) return false;
  const name = pageInFile(getState().overview?.pages, file)?.template;
  return valueAt(sourceOf(`_templates/${name}.json`), ['params', String(path[1]), 'markdown']) !== true;
}

export function kindOfText(at: Address, { field }: Schema, value: Json | undefined): TextKind {
  if (field === 'paragraphs') return 'article';
  if (field === 'text') return isPlain(at) ? 'plain' : 'body';
  return typeof value === 'string' && value.includes('\n') ? 'plain' : 'line';
}

interface Props {
  at: Address;
  kind: TextKind;
  value: Json;
  onChange: (value: Json) => void;
  /** What stands there while it is empty. */
  usual?: string | undefined;
  id: string;
  isInvalid: boolean;
}

/** A field of words, with its tools in view while it has the keyboard. */
export function TextField({ at, kind, value, onChange, usual, id, isInvalid }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<TextEditor>();
  const [hasTools, setHasTools] = useState(false);
  const latest = useRef({ at, value, onChange });
  useLayoutEffect(() => {
    latest.current = { at, value, onChange };
  });
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const mounted = mountEditor(host.current, {
      ...sharedEditorOptions(() => ({ usedAt: latest.current.at })),
      kind,
      value: latest.current.value,
      onChange: (typed) => latest.current.onChange(typed),
      attributes: {
        id,
        role: 'textbox',
        dir: 'auto',
        'aria-multiline': String(kind !== 'line'),
        'aria-labelledby': `${id}-label`,
        'aria-describedby': `${id}-problems ${id}-hint`,
      },
    });
    setEditor(mounted);
    return () => mounted.destroy();
  }, [kind, id]);
  useEffect(() => editor?.setValue(value), [editor, value]);
  useEffect(() => editor?.view.dom.setAttribute('aria-invalid', String(isInvalid)), [editor, isInvalid]);
  const preview = useStudio((state) => state.preview);
  useEffect(() => editor?.refreshValues(), [editor, preview]);
  useEffect(() => {
    if (!editor || !hasTools) return undefined;
    // After the click, which would otherwise place the caret.
    const frame = requestAnimationFrame(() => hasStarterWords(latest.current.at) && editor.selectAll());
    return () => cancelAnimationFrame(frame);
  }, [editor, hasTools]);
  // The tools come when the field is entered and stay, so that nothing moves under a click elsewhere.
  return (
    <div className="text-field" data-kind={kind} data-invalid={isInvalid} onFocus={() => setHasTools(true)}>
      {usual && value === '' && (
        <p className="text-usual" aria-hidden="true">
          {usual}
        </p>
      )}
      <div ref={host} />
      {editor && (hasTools || kind === 'article') && (
        <div className="field-tools">
          <Toolbar editor={editor}>
            <ValueButton editor={editor} file={at.file} />
          </Toolbar>
        </div>
      )}
    </div>
  );
}
