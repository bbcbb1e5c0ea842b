import { Search as SearchIcon } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { notify } from '../../theme/behaviour/notify.ts';
import { recall, remember } from '../../theme/behaviour/tab-storage.ts';
import { IconButton } from '../../theme/parts/icon-button.tsx';
import { useSite } from '../../theme/site-context.ts';
import type * as Box from './box.tsx';
import { opener } from './styles.ts';

/** The search icon. Everything else is fetched when it is first pressed. */
export function Search(): ReactNode {
  const { words } = useSite();
  const holder = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<typeof Box>();

  const open = (mayReload: boolean): void => {
    import('./box.tsx')
      .then(setBox, async (error: unknown) => {
        // A deploy may have removed the code, and a browser remembers a failed import. A page load cures both.
        if (!mayReload) throw error;
        await fetch(location.href, { method: 'HEAD', cache: 'no-store' });
        remember('search', { isOpening: true });
        location.reload();
      })
      .catch(() => notify({ title: words.search, text: words.searchFailed, destructive: true }));
  };
  useEffect(() => {
    if (!recall('search')) return;
    remember('search', null);
    open(false);
  });

  return (
    <div ref={holder} className={opener} data-print="no">
      <IconButton
        label={words.search}
        icon={SearchIcon}
        aria-haspopup="dialog"
        aria-expanded={Boolean(box)}
        onClick={() => open(true)}
      />
      {box && <box.SearchBox opener={holder} onClose={() => setBox(undefined)} />}
    </div>
  );
}
