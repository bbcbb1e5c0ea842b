import { Image, SlidersHorizontal } from 'lucide';
import { useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { branchOfFile } from '../../protocol/branches.ts';
import type { Address, Mark } from '../../protocol/rendering.ts';
import { shownBranchFile } from '../branches/shown-settings.ts';
import { OriginalWords } from '../languages/original-words.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { choosePicture } from '../pictures/choose-picture.tsx';
import { Toolbar } from '../rich-text/toolbar.tsx';
import { pathOfSection, sectionAround } from '../sections/lists.ts';
import { nameOfSection } from '../sections/naming.ts';
import { AddSectionButton } from '../sections/palette.tsx';
import { editFiles, withValue } from '../state/edits.ts';
import { nameOfFile } from '../state/names.ts';
import { focusOn, shownPage } from '../state/places.ts';
import { useSource } from '../state/source.ts';
import { getState, useOverview, useStudio } from '../state/store.ts';
import { isDefault, isInherited } from '../values/own-copy.ts';
import { reachInWords, useReach } from '../values/reach-note.tsx';
import { ValueButton } from '../values/value-menu.tsx';
import type { Focus } from './surface.ts';
import { ownCopyFor, type Typing } from './typing.ts';

interface ScopeProps {
  at: Address;
  /** Absent where the page cannot be given a copy of its own. */
  choice: { isOwn: boolean; onChange: (isOwn: boolean) => void } | undefined;
}

function SharedScope({ at, choice }: ScopeProps): ReactNode {
  const reach = useReach(at);
  const overview = useOverview();
  const isForBranch = useStudio(shownBranchFile) !== undefined && isInherited(at);
  const pages = reach ? reachInWords(reach) : '…';
  if (!choice)
    return (
      <p className="scope" data-shared="">
        Changes {branchOfFile(at.file) === undefined ? pages : `the branch ${nameOfFile(overview, at.file)} (${pages})`}
      </p>
    );
  const option = (isOwn: boolean, label: string): ReactNode => (
    <button
      type="button"
      aria-pressed={isOwn === choice.isOwn}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => choice.onChange(isOwn)}
    >
      {label}
    </button>
  );
  return (
    <div className="scope" role="group" aria-label="Where it changes">
      {option(false, `${isForBranch ? 'The business' : 'Everywhere'} (${pages})`)}
      {option(true, isForBranch ? 'Only this branch' : 'Only this page')}
    </div>
  );
}

/** How far a change will reach, said before it is made. */
function Scope(props: ScopeProps): ReactNode {
  const overview = useOverview();
  const page = useStudio(shownPage);
  const { file } = props.at;
  if (file.startsWith('_')) return <SharedScope {...props} />;
  return (
    <p className="scope">{file === page ? 'This page only' : `Changes the page “${nameOfFile(overview, file)}”`}</p>
  );
}

function TypingBar({ typing }: { typing: Typing }): ReactNode {
  const { editor, at, canHaveOwnCopy, wantsOwnCopy, setWantsOwnCopy } = typing;
  return (
    <>
      <Toolbar editor={editor}>
        <ValueButton editor={editor} file={at.file} />
      </Toolbar>
      <Scope at={at} choice={canHaveOwnCopy ? { isOwn: wantsOwnCopy, onChange: setWantsOwnCopy } : undefined} />
      <OriginalWords at={at} />
    </>
  );
}

function PictureBar({ mark, onDone }: { mark: Mark; onDone: () => void }): ReactNode {
  const [isOwn, setOwn] = useState(() => isDefault(mark) && getState().opened === shownPage(getState()));
  const change = async (): Promise<void> => {
    const picture = await choosePicture();
    if (!picture) return;
    const { changes = {}, at = mark } = (isOwn && ownCopyFor(mark)) || {};
    const before = changes[at.file] ?? String;
    editFiles({ ...changes, [at.file]: (text) => withValue(before(text), at.path, picture) });
    onDone();
  };
  return (
    <>
      <div className="bar-buttons">
        <button type="button" className="text-button" onClick={() => void change()}>
          <Glyph of={Image} /> Change picture
        </button>
        <button type="button" className="text-button" onClick={() => focusOn(mark.file, mark.path)}>
          <Glyph of={SlidersHorizontal} /> Describe and crop
        </button>
      </div>
      <Scope at={mark} choice={ownCopyFor(mark) && { isOwn, onChange: setOwn }} />
    </>
  );
}

function SectionBar({ at }: { at: Address }): ReactNode {
  const source = useSource(at.file);
  const section = source === undefined ? undefined : sectionAround(at);
  if (!section) return <p className="hint">Click any words on the page to type there, or a picture to change it.</p>;
  const path = pathOfSection(section);
  return (
    <div className="bar-buttons">
      <strong>{nameOfSection(valueAt(source, path)).kind}</strong>
      <button type="button" className="text-button" onClick={() => focusOn(at.file, path)}>
        <Glyph of={SlidersHorizontal} /> Edit section
      </button>
      <AddSectionButton place={{ ...section, index: section.index + 1 }} label="Add below" look="text-button" />
    </div>
  );
}

/** The tools for whatever is clicked on the page. */
export function EditBar({ focus, onDone }: { focus: Focus; onDone: () => void }): ReactNode {
  const place = useStudio((state) => state.place);
  return (
    <div className="edit-bar-slot">
      <div className="edit-bar" role="region" aria-label="Tools" data-active={focus !== undefined}>
        {focus && 'typing' in focus && <TypingBar typing={focus.typing} />}
        {focus && 'picture' in focus && (
          <PictureBar key={JSON.stringify(focus.picture)} mark={focus.picture} onDone={onDone} />
        )}
        {!focus && place && <SectionBar at={place} />}
      </div>
    </div>
  );
}
