import { Dialog as Modal, DialogTitle } from '@headlessui/react';
import { X } from 'lucide';
import { useCallback, useEffect, useRef, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { IconButton } from './glyph.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

/** Escape empties a search, or ends a composition, before it closes anything. */
function leaveEscapeToField(event: KeyboardEvent): void {
  const { key, target, nativeEvent } = event;
  const isSearching = target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
  if (key === 'Escape' && (isSearching || nativeEvent.isComposing)) event.stopPropagation();
}

/** Headless UI returns the focus to the opener in a microtask, even if a choice in the dialog sent it to a field. */
function keepMovedFocus(): void {
  queueMicrotask(() => {
    const moved = document.activeElement;
    if (moved instanceof HTMLElement && moved !== document.body) queueMicrotask(() => moved.focus());
  });
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, children }: DialogProps): ReactNode {
  // Headless UI focuses this on opening, and again when a dialog above closes, so it follows the focus.
  const resumeAt = useRef<HTMLElement>(null);
  const hasHadFocus = useRef(false);
  const findFirst = useCallback((box: HTMLElement | null) => {
    resumeAt.current =
      box?.querySelector('input:not([type=file]), select, textarea, [contenteditable=true]') ??
      box?.querySelector('button') ??
      null;
  }, []);
  const followFocus = ({ target, currentTarget }: FocusEvent<HTMLElement>): void => {
    // On a touch screen it would start on the backdrop instead.
    if (target === currentTarget && !hasHadFocus.current) resumeAt.current?.focus();
    else if (target !== currentTarget && currentTarget.contains(target)) resumeAt.current = target;
    hasHadFocus.current = true;
  };
  useEffect(() => keepMovedFocus, []);
  // With no DialogPanel the backdrop counts as inside, so a stray click cannot throw away what was typed.
  return (
    <Modal
      open
      className="dialog-backdrop"
      initialFocus={resumeAt}
      onClose={onClose}
      onFocus={followFocus}
      onKeyDown={leaveEscapeToField}
    >
      <div ref={findFirst} className="dialog" data-wide={isWide}>
        <div className="dialog-title">
          <DialogTitle>{title}</DialogTitle>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </Modal>
  );
}
