import { css } from '../../theme/css.ts';

/** Its room is kept from the start, but it shows only once it can answer. */
export const opener = css`
  display: flex;
  html:not([data-live]) & {
    visibility: hidden;
  }
`;

/** --x and --y are the corner of the search icon. */
export const box = css`
  position: fixed;
  z-index: 30;
  inset: 0;
  background: linear-gradient(#0000 calc(var(--y) + 56px), #0007 0);
  > div {
    position: absolute;
    top: calc(var(--y) + 64px);
    left: max(8px, var(--x) - 556px);
    [dir='rtl'] & {
      left: max(8px, min(var(--x), 100% - 608px));
    }
    display: flex;
    flex-direction: column;
    width: min(600px, 100% - 16px);
    max-height: calc(100% - var(--y) - 72px);
    padding: 10px;
    border-radius: var(--radius);
    font-size: 0.94rem;
    line-height: 1.4;
    > span {
      position: fixed;
      top: var(--y);
      left: var(--x);
      background: var(--bg);
    }
    > input,
    > button {
      padding: 11px 12px;
      border: 1.5px solid var(--edge);
      border-radius: var(--radius-small);
      background: none;
      font-size: 1.0625rem;
      outline-offset: -2px;
    }
  }
  p:not(:empty) {
    padding: 10px 12px 6px;
  }
  [role='listbox'] {
    overflow-y: auto;
  }
  [role='option'] {
    display: grid;
    gap: 2px;
    padding: 10px 12px;
    border-radius: var(--radius-small);
    color: inherit;
    text-decoration: none;
    &:hover {
      background: var(--panel);
    }
    &[aria-selected='true'] {
      background: var(--tint);
      outline: 1.5px solid var(--accent);
      outline-offset: -2px;
    }
  }
  [data-fact] {
    position: relative;
    padding-inline-start: 48px;
    overflow-wrap: anywhere;
    > svg {
      position: absolute;
      inset: 14px;
      inset-inline-end: auto;
      color: var(--accent);
    }
    p {
      padding: 0;
    }
  }
  u {
    color: var(--accent);
    font-weight: 600;
  }
  strong {
    color: var(--head);
    font-size: 1.0625rem;
  }
  mark {
    background: none;
    color: var(--accent);
    font-weight: 700;
  }
`;

/** The call link stands above the results, where a phone's keyboard cannot cover it. */
export const statusLine = css`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  a {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 10px 12px;
    color: var(--accent);
    font-weight: 600;
  }
`;
