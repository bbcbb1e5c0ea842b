import { css, from, lettering, mark } from '../css.ts';

const marks = `
  li summary { display: flex; align-items: center; gap: 5px; }
  li summary::after { ${mark('chevron', '14px')} transition: transform 0.15s; }
  li [open] > summary::after { transform: rotate(180deg); }
  li :is(a:hover, summary:hover, [aria-current], [data-current]) { color: var(--accent); text-decoration-line: underline; }
`;

/** The header shows it in place of the toggle, where there is room. */
export const row = css`
  display: none;
  flex-wrap: wrap;
  justify-content: flex-end;
  a,
  summary {
    display: block;
    padding: 10px var(--item-padding, 11px);
    color: var(--head);
    font-weight: 500;
    text-decoration: none;
  }
  > li > a,
  summary {
    ${lettering('var(--item-size, 0.95rem)')};
    text-underline-offset: 0.55em;
    text-decoration-thickness: 2px;
  }
  ${marks};
  details {
    position: relative;
  }
  details ul {
    position: absolute;
    z-index: 1;
    top: calc(100% + 6px);
    inset-inline-start: -10px;
    width: max-content;
    min-width: 200px;
    max-width: 300px;
    max-height: calc(100vh - var(--header) - 32px);
    overflow-y: auto;
    padding: 8px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-small);
    background: var(--bg);
    box-shadow: 0 24px 40px -20px rgb(0 0 0 / 40%);
  }
  > li:nth-last-child(-n + 2):nth-child(n + 3) ul {
    inset-inline: auto -10px;
  }
  && details a {
    padding: 12px;
    border-radius: calc(var(--radius-small) / 1.5);
    font-size: 0.97rem;
    line-height: 1.3;
    text-decoration: none;
    outline-offset: -3px;
  }
  details a:hover {
    background: var(--tint);
  }
`;

export const toggle = css`
  > summary {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    color: var(--head);
    font-size: 22px;
  }
  &[open] > summary svg:first-of-type,
  &:not([open]) > summary svg:last-of-type {
    display: none;
  }
`;

export const panel = css`
  position: absolute;
  top: 100%;
  inset-inline: 0;
  max-height: min(500px, calc(100vh - var(--header)));
  max-height: min(500px, calc(100dvh - var(--header)));
  overflow-y: auto;
  padding: 4px var(--gutter) 12px;
  border-top: 1px solid var(--rule);
  background: var(--bg);
  box-shadow: 0 24px 32px -16px rgb(0 0 0 / 35%);
  a:not([data-main]),
  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 46px;
    color: var(--head);
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }
  ${marks};
  summary {
    justify-content: space-between;
  }
  details ul {
    margin-bottom: 8px;
    padding-inline-start: 16px;
    border-inline-start: 2px solid var(--rule);
  }
  && details a {
    font-weight: 400;
    line-height: 1.3;
  }
  ul + a {
    margin-top: 6px;
    border-top: 1px solid var(--rule);
  }
  && > ul ~ a {
    color: var(--accent);
    font-size: 0.94rem;
    font-weight: 400;
    line-height: 1.3;
  }
  > [data-main] {
    display: flex;
    margin: 12px 0;
  }
  ${from.tablet} {
    > [data-main] {
      display: none;
    }
  }
`;
