import type { ComponentProps, ReactNode } from 'react';
import { useSite } from '../../theme/site-context.ts';

export interface Typing {
  text: string;
  /** Enter may be pressed before the results are there, or even the code that finds them. */
  isEntered?: boolean;
}

export interface Typist {
  typing: Typing;
  onType: (typing: Typing) => void;
}

/** It takes the focus as it appears, which a phone needs in order to raise its keyboard. */
function takeFocus(input: HTMLInputElement | null): void {
  input?.focus({ preventScroll: true });
  input?.setSelectionRange(input.value.length, input.value.length);
}

export function SearchField({ typing: { text }, onType, ...rest }: Typist & ComponentProps<'input'>): ReactNode {
  const { words } = useSite();
  return (
    <input
      ref={takeFocus}
      type="text"
      aria-label={words.search}
      placeholder={words.searchPlaceholder}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      enterKeyHint="go"
      maxLength={200}
      value={text}
      onChange={({ target }) => onType({ text: target.value })}
      onKeyDown={({ key, nativeEvent }) =>
        key === 'Enter' && !nativeEvent.isComposing && onType({ text, isEntered: true })
      }
      {...rest}
    />
  );
}
