import { useEffect, useRef, useState } from 'react';

function isAt(name: string): boolean {
  return (history.state as { step?: string } | null)?.step === name;
}

/** Whether something is open that has a history entry of its own, so that Back closes it and leaves the page alone. */
export function useHistoryStep(name: string): [isOpen: boolean, open: () => void, close: () => void] {
  const [isOpen, setOpen] = useState(false);
  /** Going back takes a moment, in which a second Escape would leave the page. */
  const isClosing = useRef(false);
  useEffect(() => {
    const follow = (): void => {
      isClosing.current = false;
      setOpen(isAt(name));
    };
    follow();
    window.addEventListener('popstate', follow);
    return () => window.removeEventListener('popstate', follow);
  }, [name]);

  const open = (): void => {
    // The router's own state is kept, so to it this is the same entry.
    if (!isAt(name)) history.pushState({ ...(history.state as object | null), step: name }, '');
    setOpen(true);
  };
  const close = (): void => {
    if (!isAt(name)) return setOpen(false);
    if (!isClosing.current) history.back();
    isClosing.current = true;
  };
  return [isOpen, open, close];
}
