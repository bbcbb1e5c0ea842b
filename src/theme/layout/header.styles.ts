import { column } from '../base.styles.ts';
import { css, from } from '../css.ts';
import { row, toggle } from './menu.styles.ts';

export const header = css`
  position: sticky;
  z-index: 20;
  top: 0;
  border-bottom: 1px solid var(--rule);
  /* These lie inside the root's scroll padding, so focusing one would otherwise scroll the page. */
  a,
  button,
  summary {
    scroll-margin-top: calc(-1 * var(--header));
  }
  /* A phone on its side, or a page zoomed far in, has no height to spare. */
  @media (max-height: 420px) {
    position: relative;
  }
  @media print {
    position: static;
  }
`;

export const skipLink = css`
  position: absolute;
  z-index: 1;
  top: 8px;
  inset-inline-start: 8px;
  padding: 10px 16px;
  border-radius: var(--radius-small);
  background: var(--button);
  color: var(--button-text);
  font-weight: 600;
  &:not(:focus) {
    transform: translateY(-200%);
  }
`;

export const topBar = css`
  && {
    background: var(--ink-deep);
  }
  font-size: 0.875rem;
  white-space: nowrap;
  > div {
    ${column}; display: flex;
    align-items: center;
    gap: 0 28px;
    height: 44px;
  }
  a {
    display: flex;
    align-items: center;
    gap: 7px;
    height: 100%;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }
  a:hover {
    color: var(--head);
    text-decoration: underline;
  }
  [data-wide] {
    display: none;
  }
  @media (max-width: 400px) {
    > div {
      gap: 8px;
      font-size: 0.8125rem;
    }
  }
  ${from.desktop} {
    > div {
      height: 40px;
    }
    [data-wide] {
      display: flex;
    }
  }
  /* On paper it is the letterhead. */
  @media print {
    && {
      background: none;
    }
    > div {
      flex-wrap: wrap;
      gap: 0 28px;
      height: auto;
    }
    [data-wide] {
      display: flex;
    }
  }
`;

export const status = css`
  margin-inline-start: auto;
  overflow: hidden;
  text-overflow: ellipsis;
  &::before {
    content: '';
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-inline-end: 7px;
    border-radius: 50%;
    background: var(--edge);
  }
  &[data-open]::before {
    background: var(--accent);
  }
`;

// Emotion would put a bare class name's rules in its place.
const [menuRow, menuToggle] = [`.${row}`, `.${toggle}`];

const wideMenu = `
  ${menuRow} { display: flex; }
  ${menuToggle} { display: none; }
  nav { order: 0; margin: 0; }
  &:not([data-layout='centered'] > *) [data-part='tools'] > [data-main]:last-child { margin-inline-end: 0; }
`;

export const bar = css`
  ${column};
  position: relative;
  display: flex;
  align-items: center;
  min-height: 66px;
  nav {
    order: 1;
    margin-inline-end: -10px;
  }
  [data-layout='simple'] > &,
  [data-layout='centered'] > & {
    min-height: clamp(66px, 6.6vw, 88px);
  }
  @media (min-width: 900px) {
    &[data-menu='short'] {
      ${wideMenu}
    }
  }
  @media (min-width: 1200px) {
    && {
      ${wideMenu}
    }
    &&[data-menu='own-row'] {
      flex-wrap: wrap;
      padding-top: 12px;
      nav {
        flex: 0 0 100%;
        order: 1;
        padding-block: 4px 6px;
      }
      ${menuRow} {
        justify-content: flex-start;
        margin-inline: -11px;
      }
    }
  }
  /* Until the column has its full width, a long menu in a wide font would wrap. */
  @media (max-width: 1299px) {
    &[data-menu='long'] {
      --item-padding: 7px;
    }
  }
  &[data-menu='crowded'] {
    --item-padding: 7px;
    --item-size: 0.88rem;
  }
`;

/** The name in the middle, with the menu to one side of it or below it. */
export const centered = css`
  && {
    --wordmark: 56px;
    display: grid;
    grid-template-columns: minmax(44px, 1fr) auto minmax(min-content, 1fr);
    column-gap: 12px;
  }
  > [data-part='brand'] {
    grid-area: 1 / 2;
    margin: 0;
    font-size: clamp(1.05rem, 0.75rem + 1.7vw, 2rem);
    text-align: center;
  }
  > [data-part='tools'] {
    grid-area: 1 / 3;
    margin-inline-end: -10px;
  }
  && > nav {
    grid-area: 1 / 1;
    margin-inline: -10px 0;
  }
  && ${menuRow} {
    justify-content: flex-start;
  }
  @media (min-width: 1200px) {
    &&&[data-menu='own-row'] > nav {
      grid-area: 2 / 1 / 3 / 4;
      margin: 0;
      ${menuRow} {
        justify-content: center;
      }
    }
  }
`;

/** The end of the header: how to reach the business, its buttons, and search. */
export const tools = css`
  display: flex;
  flex: none;
  align-items: center;
  justify-content: flex-end;
  > [data-main] {
    display: none;
    min-height: 46px;
    margin-inline: 10px;
    padding-block: 6px;
    white-space: nowrap;
  }
  ${from.tablet} {
    > [data-main] {
      display: inline-flex;
    }
  }
`;

/** The phone number over the open status, for a header without a top bar. */
export const reach = css`
  display: none;
  flex-direction: column;
  align-items: flex-end;
  justify-content: center;
  margin-inline: 18px 8px;
  font-size: 0.8rem;
  line-height: 1.35;
  white-space: nowrap;
  a {
    margin-block: -12px;
    padding-block: 12px;
    position: relative;
    color: var(--head);
    font-size: 1rem;
    font-weight: 700;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  /* The status comes with the script, and must not push the menu along. */
  &[data-hours] {
    justify-content: flex-start;
    width: 9.5rem;
    height: 39px;
    @media (scripting: none) {
      justify-content: center;
    }
  }
  p {
    max-width: 100%;
  }
  @media print, (min-width: 760px) {
    display: flex;
  }
  /* A centred name needs as much room on one side as on the other. */
  @media screen and (max-width: 1199px) {
    [data-layout='centered'] & {
      display: none;
    }
  }
  @media (min-width: 1200px) {
    [data-layout='centered'] > [data-menu='own-row'] & {
      position: absolute;
      inset-inline-start: var(--gutter);
      align-items: flex-start;
      margin: 0;
      p {
        margin: 0;
      }
    }
  }
  @media (min-width: 1200px) and (max-width: 1299px) {
    [data-menu='crowded'] & {
      display: none;
    }
  }
`;

export const announcement = css`
  padding: 10px var(--gutter);
  background: var(--button);
  color: var(--button-text);
  font-size: 0.97rem;
  text-align: center;
  ul,
  ol {
    width: fit-content;
    margin-inline: auto;
  }
  a,
  && strong {
    color: inherit;
  }
`;
