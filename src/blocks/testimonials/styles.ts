import { css, from } from 'mainstreet/block';

export const summary = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 14px;
  margin: -12px 0 28px;
  strong {
    color: var(--head);
    font: var(--heading-weight) 2.6rem/1 var(--heading-font);
    letter-spacing: calc(-0.03em * var(--heading-tightness));
  }
`;

export const quote = css`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 16px;
  padding: clamp(22px, 2.2vw, 28px);
  > div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  blockquote {
    color: var(--head);
  }
  figcaption {
    display: flex;
    align-items: center;
    gap: 14px;
    margin-top: auto;
    padding-top: 16px;
    border-top: 1px solid var(--rule);
    font-size: 0.94rem;
    line-height: 1.5;
  }
  figcaption > div {
    display: grid;
  }
  picture {
    flex: none;
    width: 56px;
  }
  b {
    color: var(--head);
    font-size: 1rem;
  }
  /* One by itself has the whole row, and is set large enough to hold it. */
  ${from.desktop} {
    [data-columns='1'] > * > & {
      gap: 24px;
      padding: 44px 48px;
      blockquote {
        max-width: 42em;
        font-size: 1.5rem;
        line-height: 1.45;
      }
    }
  }
`;

/** Until the script runs the pages scroll sideways. Then they share one cell, so the height never changes. */
export const pages = css`
  display: grid;
  grid-auto-flow: column;
  gap: 24px;
  overflow-x: auto;
  scroll-margin-top: 16px;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
  grid-auto-columns: 100%;
  > div {
    display: grid;
    scroll-snap-align: start;
  }
  [data-plain] & {
    grid-auto-flow: row;
  }
  @media (scripting: none) {
    grid-auto-flow: row;
  }
  &[data-live] {
    overflow: visible;
  }
  &[data-live] > div {
    grid-area: 1 / 1;
  }
  &[data-live] > [data-away] {
    visibility: hidden;
  }
`;

export const controls = css`
  display: flex;
  align-items: center;
  /* Clear of the buttons that float at the right edge. */
  justify-content: center;
  gap: 16px;
  min-height: 44px;
  margin-top: 24px;
  font-variant-numeric: tabular-nums;
`;

export const stage = css`
  position: relative;
  &[aria-busy='true'] > ul,
  &[aria-busy='true'] > div {
    opacity: 0;
  }
`;

export const spinner = css`
  position: absolute;
  top: 80px;
  inset-inline-start: calc(50% - 20px);
  width: 40px;
  height: 40px;
  border: 4px solid var(--rule);
  border-top-color: var(--accent);
  border-radius: 50%;
  animation: ms-spin 0.8s linear infinite;
  @keyframes ms-spin {
    to {
      transform: rotate(1turn);
    }
  }
`;
