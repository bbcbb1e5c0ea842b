import { css, from } from '../css.ts';

export const floating = css`
  position: fixed;
  z-index: 10;
  inset-inline-end: 16px;
  bottom: 16px;
  display: grid;
  justify-items: center;
  gap: 10px;
  pointer-events: none;
  > * {
    pointer-events: auto;
  }
  /* Keyboards and screen readers still find it. */
  > [data-away]:not(:focus-within) {
    opacity: 0;
    pointer-events: none;
  }
  > a {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border: 2px solid var(--bg);
    border-radius: 50%;
    background: var(--accent);
    color: var(--bg);
    font-size: 21px;
    box-shadow: 0 6px 18px rgb(0 0 0 / 30%);
  }
  ${from.tablet} {
    > a {
      display: none;
    }
  }
`;
