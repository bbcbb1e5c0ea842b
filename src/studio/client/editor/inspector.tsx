import { useEffect, useRef, type ReactNode } from 'react';
import { isObject } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import { useProblemsWithin } from '../form/field-problems.tsx';
import { Contents } from '../form/field.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import { editFiles } from '../state/edits.ts';
import { inWords } from '../state/names.ts';
import { fieldKey, useSource } from '../state/source.ts';
import { textOf, useOverview, useStudio, type Place } from '../state/store.ts';
import { PageForm } from './page-form.tsx';

function SourceText({ file, text }: { file: string; text: string }): ReactNode {
  // A text area knows only one kind of line ending.
  const onChange = (typed: string): void =>
    editFiles({ [file]: (before) => (before.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed) }, file);
  return (
    <textarea
      className="source-text"
      aria-label={`The text of ${file}`}
      spellCheck={false}
      value={text.replaceAll('\r\n', '\n')}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** Moves to a field, or to the nearest thing around it that has a control. */
function reveal(panel: HTMLElement, { file, path }: Place): void {
  for (let length = path.length; length > 0; length--) {
    const field = panel.querySelector(`[data-field="${CSS.escape(fieldKey(file, path.slice(0, length)))}"]`);
    if (!field) continue;
    // Where the words are only a placeholder, it is the value behind it that the editor came for.
    const first = field.querySelector<HTMLInputElement>('textarea, input, select');
    const behind = /^\{\{[^{}]+\}\}$/.test(first?.value ?? '')
      ? first?.closest('.field')?.querySelector<HTMLElement>('.site-value :is(textarea, input)')
      : undefined;
    const control = behind ?? first ?? field.querySelector('button');
    control?.focus({ preventScroll: true });
    if (control instanceof HTMLTextAreaElement) control.setSelectionRange(control.value.length, control.value.length);
    control?.scrollIntoView({ block: 'center' });
    return;
  }
}

/** The form of the open file. */
export function Inspector({
  place,
  showsText,
  onNeedText,
}: {
  place: Place;
  showsText: boolean;
  onNeedText: () => void;
}): ReactNode {
  const { file } = place;
  const part = useOverview().parts.find((entry) => entry.file === file);
  const text = useStudio((state) => textOf(state, file));
  const isMissing = useStudio(({ disk }) => disk[file] === null);
  const value = useSource(file);
  const problems = useProblemsWithin(file, []);
  const panel = useRef<HTMLDivElement>(null);
  const isLoaded = text !== undefined;
  useEffect(() => {
    if (!isLoaded || !panel.current) return;
    if (place.takesFocus) reveal(panel.current, place);
    else panel.current.scrollTo(0, 0);
  }, [place, isLoaded]);

  const hasNoForm = isLoaded && (value === undefined || file.startsWith('_templates/') || (!part && !isObject(value)));
  // The text stays in view once its last mistake is mended, rather than vanishing in mid-word.
  useEffect(() => {
    if (hasNoForm) onNeedText();
  }, [hasNoForm, onNeedText]);

  const form = (): ReactNode => {
    if (text === undefined) return isMissing && <p className="callout">There is no page or part at {file}.</p>;
    if (showsText || hasNoForm) return <SourceText file={file} text={text} />;
    if (part)
      return (
        <Contents
          file={file}
          path={[]}
          label={inWords(part.name)}
          schema={part.schema}
          value={value}
          isOptional={false}
        />
      );
    return isObject(value) && <PageForm file={file} page={value} />;
  };
  return (
    <section className="inspector" aria-label="Form">
      <div className="fields inspector-form" ref={panel}>
        {part && (
          <p className="callout">
            Changes here affect <strong>{plural(part.pageCount, 'page')}</strong>.
          </p>
        )}
        {form()}
      </div>
      {problems.length > 0 && (
        <details className="inspector-problems" open={showsText || undefined}>
          <summary>
            <span
              className="mark"
              data-severity={problems.some(({ severity }) => severity === 'error') ? 'error' : 'warning'}
            />
            {plural(problems.length, 'thing')} to look at
          </summary>
          <ProblemList problems={problems} />
        </details>
      )}
    </section>
  );
}
