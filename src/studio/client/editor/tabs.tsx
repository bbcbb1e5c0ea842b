import { Fragment, type ReactNode } from 'react';
import type { JsonPath } from '../../../format/json.ts';
import { showTab } from '../state/places.ts';
import { startsWith } from '../state/source.ts';
import { useStudio } from '../state/store.ts';

export interface Tab {
  label: string;
  /** The parts of the file that it shows. The last tab also shows all that no other does. */
  paths: JsonPath[];
  content: ReactNode;
}

/** The tab that is shown follows from the place, so that being sent to a field opens its tab. */
export function Tabs({ file, tabs }: { file: string; tabs: readonly Tab[] }): ReactNode {
  const place = useStudio((state) => state.place);
  const chosen = tabs.find(({ label }) => label === place?.tab) ?? tabs[0];
  const path = place?.path ?? [];
  const holdsPath = ({ paths }: Tab): boolean => paths.some((start) => startsWith(path, start));
  const current = path.length === 0 ? chosen : (tabs.find(holdsPath) ?? tabs.at(-1));
  return (
    <>
      <div className="tabs">
        {tabs.map((tab) => (
          <button key={tab.label} type="button" aria-pressed={tab === current} onClick={() => showTab(file, tab.label)}>
            {tab.label}
          </button>
        ))}
      </div>
      <Fragment key={current?.label}>{current?.content}</Fragment>
    </>
  );
}
