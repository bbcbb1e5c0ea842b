import { css, from } from 'mainstreet/block';

export const contents = css`
  display: flex;
  flex-wrap: wrap;
  justify-content: var(--align);
  gap: 0 28px;
  margin-block: -8px 28px;
  a {
    display: flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    font-weight: 600;
  }
`;

export const groupHead = css`
  display: grid;
  align-content: start;
  gap: 10px;
  > :is(h1, h2, h3) {
    font-size: clamp(1.5rem, 2.4vw, 1.85rem);
  }
  > div {
    font-size: 1rem;
  }
`;

export const items = css`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px clamp(40px, 5vw, 72px);
  ${from.desktop} {
    [data-sheet='2'] & {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
`;

export const item = css`
  display: flex;
  align-items: flex-start;
  gap: 16px;
  font-size: 1rem;
  line-height: 1.45;
  break-inside: avoid;
  scroll-margin-top: 16px;
  > picture {
    flex: none;
    width: clamp(56px, 16vw, 80px);
    border-radius: var(--radius-small);
  }
  > div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    min-width: 0;
  }
  /* Descriptions stay clear of the column of prices. */
  > div > div {
    max-width: 36em;
    padding-inline-end: 12%;
  }
`;

export const line = css`
  display: flex;
  align-items: flex-end;
  gap: 6px;
  line-height: 1.6rem;
  &:first-child {
    font-size: 1.125rem;
  }
  strong {
    color: var(--head);
    font-weight: 600;
  }
  a {
    color: inherit;
    text-decoration-color: var(--accent);
  }
  a:focus-visible {
    outline-offset: -2px;
  }
  > :first-child {
    position: relative;
    flex: 1;
    overflow: hidden;
  }
  /* The dots start where the words end, on whichever line that is, and are cut off at the price. */
  > [data-leads] {
    padding-inline-end: 16px;
  }
  > [data-leads]::after {
    content: '';
    position: absolute;
    bottom: 0.42rem;
    width: 100%;
    height: 2px;
    margin-inline-start: 8px;
    background: radial-gradient(circle, var(--edge) 0.9px, transparent 1.2px) 0 0 / 6px 2px;
  }
`;

export const amount = css`
  flex: none;
  max-width: 50%;
  font-size: 0.94rem;
  text-align: end;
  b {
    color: var(--head);
    font-size: 1.0625rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;

export const labels = css`
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  color: var(--accent);
  font-size: 0.9rem;
  font-style: italic;
  li:not(:last-child)::after {
    content: '·';
    margin-inline-start: 8px;
  }
`;

export const plainList = css`
  [data-group] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px clamp(40px, 6vw, 88px);
    padding-top: clamp(24px, 3vw, 36px);
    border-top: 1px solid var(--rule);
  }
  [data-group] + [data-group] {
    margin-top: clamp(32px, 4vw, 48px);
  }
  ${from.desktop} {
    [data-sheet='1'] > [data-group] {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
    [data-sheet='1'] > [data-group] > ul:not(:first-child) {
      grid-column: 2;
    }
    [data-sheet='1'] > [data-group] > ul:first-child {
      grid-column: 1 / -1;
      max-width: 46rem;
    }
  }
`;

export const menuCard = css`
  /* The introduction, the buttons and the small print stand on the card's axis, whatever the theme does. */
  --align: center;
  --align-margin: auto;
  text-align: center;
  [data-sheet] {
    margin-inline: auto;
    padding-block: 32px;
    border-block: 3px double var(--edge);
  }
  [data-sheet='1'] {
    max-width: 50rem;
  }
  [data-group] + [data-group] {
    margin-top: clamp(44px, 5vw, 64px);
  }
  [data-group] > div {
    margin-bottom: 28px;
  }
  [data-group] > ul {
    text-align: start;
  }
  [data-group] :is(h1, h2, h3) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 20px;
    &::before,
    &::after {
      content: '';
      flex: 0 9 56px;
      border-top: 1px solid var(--accent);
    }
  }
  ${from.tablet} {
    [data-sheet] {
      padding: clamp(36px, 5.4vw, 72px);
      border: 1px solid var(--edge);
      border-radius: var(--radius);
      outline: 1px solid var(--rule);
      outline-offset: -9px;
    }
  }
  ${from.desktop} {
    /* An odd one out stands in the middle, as on a printed card. */
    [data-sheet='2'] > * > ul > :last-child:nth-child(odd) {
      grid-column: 1 / -1;
      width: calc(50% - clamp(20px, 2.5vw, 36px));
      margin-inline: auto;
    }
  }
`;
