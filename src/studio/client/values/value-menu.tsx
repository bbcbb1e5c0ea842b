import { Variable } from 'lucide';
import { useState, type ReactNode } from 'react';
import { setValue } from '../../../edit/json-text.ts';
import { valueAt } from '../../../format/json.ts';
import { escapePlaceholders } from '../../../format/placeholder-syntax.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { resumeTyping, type TextEditor } from '../rich-text/editor.ts';
import { editFiles } from '../state/edits.ts';
import { settingsFile, sourceOf } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { isTemplate, paramFor } from './own-copy.ts';
import { freeKey } from './placeholders.ts';
import { describeValue, shownTemplate } from './shown.ts';

interface Props {
  editor: TextEditor;
  /** The file that is being typed in. */
  file: string;
}

function MakeValue({ text, file, onMade }: { text: string; file: string; onMade: (name: string) => void }): ReactNode {
  const [label, setLabel] = useState('');
  const make = (isPerPage: boolean): void => {
    const [holder, group] = isPerPage ? [file, 'params'] : [settingsFile, 'values'];
    const key = freeKey(label, (taken) => valueAt(sourceOf(holder), [group, taken]) !== undefined);
    const value = isPerPage ? paramFor(label.trim(), escapePlaceholders(text), false) : escapePlaceholders(text);
    editFiles({ [holder]: (source) => setValue(source, [group, key], value) });
    onMade(isPerPage ? key : `site.values.${key}`);
  };
  return (
    <form
      className="callout"
      onSubmit={(event) => {
        event.preventDefault();
        make(event.nativeEvent.submitter?.dataset['perPage'] !== undefined);
      }}
    >
      <label className="field">
        <span className="field-label">A name for “{text}”</span>
        <input
          required
          pattern=".*\S.*"
          placeholder="Such as: Call-out fee"
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
      </label>
      <div className="picker-tools">
        <button className="button" data-look="primary">
          Make it a site value
        </button>
        {isTemplate(file) && (
          <button className="button" data-per-page="">
            Let it differ by page
          </button>
        )}
      </div>
    </form>
  );
}

function ValueChoice({ editor, file, onClose }: Props & { onClose: () => void }): ReactNode {
  const { values: usual } = useOverview();
  const values = useStudio(({ preview }) => preview?.rendering?.values) ?? usual;
  const [query, setQuery] = useState('');
  const [selected] = useState(() => editor.selectedText().trim());
  const insert = (name: string): void => {
    onClose();
    editor.insertValue(name);
  };
  const params = Object.entries((isTemplate(file) && shownTemplate()?.schema.properties) || {}).flatMap(
    ([key, { type }]) => (type === 'string' || type === 'number' || type === 'integer' ? key : []),
  );
  const rows = [...params, ...values.map(({ name }) => name)]
    .flatMap((name) => {
      const info = describeValue(name);
      return info && matches(query, `${info.label} ${info.text}`) ? { name, ...info } : [];
    })
    .toSorted((a, b) => Number(b.text === selected) - Number(a.text === selected));
  return (
    <Dialog title="Use a value" onClose={onClose}>
      <p>A value, such as a price, is typed once. Change it, and every page that uses it follows.</p>
      {selected === '' ? (
        <p className="hint">To make a new one, select its words in the text first.</p>
      ) : (
        <MakeValue text={selected} file={file} onMade={insert} />
      )}
      <div className="picker-tools">
        <SearchBox
          label="Search the values"
          query={query}
          onChange={setQuery}
          onEnter={() => rows[0] && insert(rows[0].name)}
        />
      </div>
      <ul className="options" data-layout="rows">
        {rows.map(({ name, label, text }) => (
          <li key={name}>
            <button type="button" onClick={() => insert(name)}>
              <strong>{text}</strong>{' '}
              <small>{name.startsWith('site.') ? label : `${label}, which differs by page`}</small>
            </button>
          </li>
        ))}
      </ul>
      {rows.length === 0 && <p className="hint">Nothing was found.</p>}
    </Dialog>
  );
}

/** Puts a site's or a template's value into a text, or makes one of the selected words. */
export function ValueButton(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    resumeTyping(props.editor);
  };
  return (
    <>
      <button
        type="button"
        className="text-button"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => setOpen(true)}
      >
        <Glyph of={Variable} /> Use a value
      </button>
      {isOpen && <ValueChoice {...props} onClose={close} />}
    </>
  );
}
