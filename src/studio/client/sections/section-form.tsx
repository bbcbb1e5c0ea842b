import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { Contents } from '../form/field.tsx';
import { IconButton } from '../parts/glyph.tsx';
import { nameOfFile } from '../state/names.ts';
import { select, shownPage } from '../state/places.ts';
import { fieldKey, useSource } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { isTemplate } from '../values/own-copy.ts';
import { wholePlaceholder } from '../values/placeholders.ts';
import { ReachNote } from '../values/reach-note.tsx';
import { pathOfSection, type SectionPlace } from './lists.ts';
import { nameOfSection } from './naming.ts';
import { AddSectionButton } from './palette.tsx';
import { SectionButtons } from './section-buttons.tsx';

export function SectionForm({ place }: { place: SectionPlace }): ReactNode {
  const { file, list, index } = place;
  const opened = useStudio((state) => state.opened) ?? file;
  const shown = useStudio(shownPage);
  const name = nameOfFile(useOverview(), file);
  const path = pathOfSection(place);
  const section = valueAt(useSource(file), path);
  return (
    <>
      <div className="panel-title">
        <IconButton
          icon={ArrowLeft}
          label="All sections"
          onClick={() => select(opened, opened === file ? list : ['blocks'])}
        />
        <h2>{nameOfSection(section).kind}</h2>
        <SectionButtons place={place} />
        {file !== shown && (
          <p className="callout" data-shared="">
            {file.startsWith('_') ? (
              <>
                {isTemplate(file) ? 'From the template' : 'Shared as'} “{name}”. <ReachNote at={{ file, path }} />
              </>
            ) : (
              `This is typed on the page “${name}”.`
            )}
          </p>
        )}
      </div>
      <div key={fieldKey(file, path)} className="fields" data-field={fieldKey(file, path)}>
        {wholePlaceholder(section) === undefined ? (
          <Contents file={file} path={path} label="Section" schema={{}} value={section} isOptional={false} />
        ) : (
          <p>Sections that a page adds for itself stand here. Open that page to add or change them.</p>
        )}
      </div>
      <AddSectionButton place={{ file, list, index: index + 1 }} label="Add a section below" />
    </>
  );
}
