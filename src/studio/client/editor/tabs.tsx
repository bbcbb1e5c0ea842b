import { Fragment, type ReactNode } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import { select } from '../state/places.ts';
import { startsWith } from '../state/source.ts';
import { useStudio } from '../state/store.ts';

export interface Tab {
  label: string;
  /** The part of the file that it shows. The last tab also shows all that no other does. */
  path: JsonPath;
  content: ReactNode;
}

/** The tab that is shown follows from the place, so that being sent to a field opens its tab. */
export function Tabs({ file, tabs }: { file: string; tabs: readonly Tab[] }): ReactNode {
  const path = useStudio(({ place }) => place?.path) ?? [];
  const current = path.length === 0 ? tabs[0] : (tabs.find((tab) => startsWith(path, tab.path)) ?? tabs.at(-1));
  return (
    <>
      <div className="tabs">
        {tabs.map((tab) => (
          <button key={tab.label} type="button" aria-pressed={tab === current} onClick={() => select(file, tab.path)}>
            {tab.label}
          </button>
        ))}
      </div>
      <Fragment key={current?.label}>{current?.content}</Fragment>
    </>
  );
}
