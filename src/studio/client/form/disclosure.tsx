import { ChevronRight } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import { Glyph } from '../parts/glyph.tsx';
import { fieldKey, startsWith } from '../state/source.ts';
import { useStudio, type Place } from '../state/store.ts';
import { ProblemMark } from './field-problems.tsx';

interface DisclosureProps {
  file: string;
  path: JsonPath;
  title: string;
  detail?: string;
  /** Stands before the title. */
  thumbnail?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A group of fields that folds away, and opens when the editor is sent to one of them. */
export function Disclosure({ file, path, title, detail, thumbnail, actions, children }: DisclosureProps): ReactNode {
  const place = useStudio((state) => state.place);
  const [seen, setSeen] = useState<Place>();
  const [isOpen, setOpen] = useState(false);
  if (place !== seen) {
    setSeen(place);
    if (place?.file === file && startsWith(place.path, path)) setOpen(true);
  }
  return (
    <div className="disclosure" role="group" aria-label={title} data-field={fieldKey(file, path)}>
      <div className="row">
        <button type="button" className="row-main" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Glyph of={ChevronRight} />
          {thumbnail}
          <span className="row-title">{title}</span>
          {detail && <small>{detail}</small>}
          <ProblemMark file={file} path={path} />
        </button>
        {actions && <div className="row-actions">{actions}</div>}
      </div>
      {isOpen && <div className="fields">{children}</div>}
    </div>
  );
}
