import { useEffect, useRef, type ReactNode } from 'react';
import { isObject, type Json } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import { branchOfFile, partAt } from '../../protocol/branches.ts';
import { BranchForm } from '../branches/branch-form.tsx';
import { useProblemsWithin } from '../form/field-problems.tsx';
import { Contents } from '../form/field.tsx';
import { blockOf } from '../form/shape.ts';
import { LanguageForm } from '../languages/language-form.tsx';
import { isLanguageFile, nameOfLanguage } from '../languages/language-of.ts';
import { ProblemList } from '../parts/problem-list.tsx';
import { sectionAround, sectionListsOf } from '../sections/lists.ts';
import { Outline } from '../sections/outline.tsx';
import { AddSectionButton } from '../sections/palette.tsx';
import { SectionForm } from '../sections/section-form.tsx';
import { editFiles } from '../state/edits.ts';
import { nameOfPart, nameOfFile } from '../state/names.ts';
import { select } from '../state/places.ts';
import { fieldKey, settingsFile, useSource } from '../state/source.ts';
import { textOf, useOverview, useStudio, type Place } from '../state/store.ts';
import { currentText } from '../state/work.ts';
import { isTemplate } from '../values/own-copy.ts';
import { ReachNote } from '../values/reach-note.tsx';
import { PageForm } from './page-form.tsx';
import { SettingsForm } from './settings-form.tsx';
import { TemplateForm } from './template-form.tsx';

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

/** Brings a field into view, or the nearest thing around it that has a control. */
function reveal(panel: HTMLElement, { file, path, takesFocus }: Place): void {
  for (let length = path.length; length > 0; length--) {
    const field = panel.querySelector(`[data-field="${CSS.escape(fieldKey(file, path.slice(0, length)))}"]`);
    if (!field) continue;
    const control =
      field.querySelector<HTMLElement>('[contenteditable=true], textarea, input, select') ??
      field.querySelector('button');
    if (takesFocus) control?.focus({ preventScroll: true });
    if (field.matches('.inspector-form > .fields')) panel.scrollTo(0, 0);
    else field.scrollIntoView({ block: field.clientHeight > panel.clientHeight ? 'start' : 'nearest' });
    return;
  }
  panel.scrollTo(0, 0);
}

/** Says whose field the panel shows, where that is not simply the opened page's. */
function Whose({ place }: { place: Place }): ReactNode {
  const overview = useOverview();
  const opened = useStudio((state) => state.opened);
  const { file } = place;
  const part = partAt(overview, file);
  const isBranch = branchOfFile(file) !== undefined;
  const isSettings = file === settingsFile || isLanguageFile(file);
  if (sectionAround(place) || (file === opened && (!part || isSettings || isBranch))) return null;
  const name = nameOfFile(overview, file);
  return (
    <div className="callout" data-shared="">
      <p>
        {isSettings
          ? file === settingsFile
            ? 'These are the site settings, which every page shares.'
            : `Every ${nameOfLanguage(overview, file)} page shares these.`
          : part
            ? `“${name}” is ${isTemplate(file) ? 'a template' : isBranch ? 'a branch' : 'shared'}. `
            : `This is typed on the page “${name}”.`}
        {part && !isSettings && <ReachNote at={{ file, path: [] }} />}
      </p>
      {opened !== undefined && file !== opened && (
        <button type="button" className="add-button" onClick={() => select(opened, [])}>
          Back to {nameOfFile(overview, opened)}
        </button>
      )}
    </div>
  );
}

function FileForm({ place, value }: { place: Place; value: Json }): ReactNode {
  const overview = useOverview();
  const { file } = place;
  const part = partAt(overview, file);
  const section = sectionAround(place);
  if (section) return <SectionForm place={section} />;
  if (isTemplate(file)) return <TemplateForm file={file} template={value} />;
  const id = branchOfFile(file);
  if (id !== undefined) return isObject(value) && <BranchForm id={id} file={file} branch={value} />;
  if (!part) return isObject(value) && <PageForm file={file} page={value} />;
  if (file === settingsFile) return isObject(value) && <SettingsForm schema={part.schema} settings={value} />;
  if (isLanguageFile(file))
    return isObject(value) && <LanguageForm file={file} schema={part.schema} settings={value} />;
  if (sectionListsOf(file, value, overview).length > 0) return <Outline file={file} list={[]} />;
  return (
    <>
      <Contents
        file={file}
        path={[]}
        label={nameOfPart(part.name)}
        schema={part.schema}
        value={value}
        isOptional={false}
      />
      {blockOf(value, overview.blocks) && (
        <AddSectionButton place={{ file, list: [], index: 1 }} label="Add a section below" />
      )}
    </>
  );
}

/** The side panel: the fields of whatever was chosen, and its problems. */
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
  const text = useStudio((state) => textOf(state, file));
  const isMissing = useStudio((state) => currentText(state, file) === null);
  const value = useSource(file);
  const problems = useProblemsWithin(file, []);
  const panel = useRef<HTMLDivElement>(null);
  const isLoaded = text !== undefined;
  useEffect(() => {
    if (isLoaded && panel.current) reveal(panel.current, place);
  }, [place, isLoaded]);

  const hasNoForm = isLoaded && (value === undefined || (!file.startsWith('_shared/') && !isObject(value)));
  // The text stays in view once its last mistake is mended, rather than vanishing in mid-word.
  useEffect(() => {
    if (hasNoForm) onNeedText();
  }, [hasNoForm, onNeedText]);

  const form = (): ReactNode => {
    if (text === undefined)
      return isMissing && <p className="callout">This page is not there. It may have been moved or deleted.</p>;
    if (showsText || hasNoForm || value === undefined) return <SourceText file={file} text={text} />;
    return <FileForm key={file} place={place} value={value} />;
  };
  return (
    <section className="inspector" aria-label="Form">
      <div className="fields inspector-form" ref={panel}>
        {isLoaded && <Whose place={place} />}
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
          <ProblemList problems={problems} isBesideText={showsText} />
        </details>
      )}
    </section>
  );
}
