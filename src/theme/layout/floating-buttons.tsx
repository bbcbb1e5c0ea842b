import { ArrowUp, Phone } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { ids } from '../ids.ts';
import { IconButton } from '../parts/icon-button.tsx';
import { Glyph } from '../parts/icon.tsx';
import { useSite } from '../site-context.ts';
import { floating } from './floating-buttons.styles.ts';
import { giveWay } from './give-way.ts';

function backToTop(): void {
  document.getElementById(ids.main)?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth' });
}

/** Back to top, once there is a way to go back; and on phones, a call button. */
export function FloatingButtons(): ReactNode {
  const { phone, words } = useSite();
  const [isFarDown, setFarDown] = useState(false);
  useEffect(() => {
    const update = (): void => setFarDown(scrollY > innerHeight);
    const frame = requestAnimationFrame(update);
    window.addEventListener('scroll', update, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      window.removeEventListener('scroll', update);
    };
  }, []);
  return (
    <aside ref={giveWay} className={floating} aria-label={words.shortcuts} data-print="no">
      {isFarDown && <IconButton label={words.backToTop} icon={ArrowUp} outlined tip="above" onClick={backToTop} />}
      {phone && (
        <a href={phone.href} aria-label={`${words.call} ${phone.label}`}>
          <Glyph of={Phone} />
        </a>
      )}
    </aside>
  );
}
