import { column } from '../base.styles.ts';
import { css, from } from '../css.ts';

export const header = css`
  position: sticky;
  z-index: 20;
  top: 0;
  border-bottom: 1px solid var(--line);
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
  background: var(--action);
  color: var(--action-text);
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
    color: #fff;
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

const wideMenu = `
  nav > ul { display: flex; flex-wrap: wrap; justify-content: flex-end; }
  details { display: none; }
  nav { order: 0; margin: 0; }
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
  nav > ul {
    display: none;
  }
  nav > ul a {
    display: block;
    padding: 10px 11px;
    color: var(--head);
    font-size: 0.95rem;
    font-weight: 500;
    text-decoration: none;
    text-underline-offset: 0.55em;
    text-decoration-thickness: 2px;
  }
  nav a:hover,
  nav a[aria-current] {
    color: var(--accent);
    text-decoration-line: underline;
  }
  summary {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    color: var(--head);
    font-size: 22px;
  }
  details[open] summary svg:first-of-type,
  details:not([open]) summary svg:last-of-type {
    display: none;
  }
  @media (min-width: 900px) {
    &:not([data-long]) {
      ${wideMenu}
    }
  }
  @media (min-width: 1200px) {
    && {
      ${wideMenu}
    }
  }
  /* Until the column has its full width, a long menu in a wide font would wrap. */
  @media (max-width: 1299px) {
    &[data-long] nav > ul a {
      padding-inline: 7px;
    }
  }
`;

export const panel = css`
  position: absolute;
  top: 100%;
  inset-inline: 0;
  max-height: min(500px, calc(100vh - var(--header)));
  overflow-y: auto;
  padding: 4px var(--gutter) 12px;
  border-top: 1px solid var(--line);
  background: #fff;
  box-shadow: 0 24px 32px -16px rgb(0 0 0 / 35%);
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 46px;
    color: var(--head);
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }
  ul + a {
    margin-top: 6px;
    border-top: 1px solid var(--line);
  }
  > a {
    color: var(--accent);
    font-size: 0.94rem;
    font-weight: 400;
    line-height: 1.3;
  }
`;

export const announcement = css`
  padding: 10px var(--gutter);
  background: var(--action);
  color: var(--action-text);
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
