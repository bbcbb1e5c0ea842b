import { column } from '../base.styles.ts';
import { css, from } from '../css.ts';

export const footer = css`
  &[data-tone='ink'] {
    background: var(--ink-deep);
  }
  &:not([data-tone='ink']) {
    border-top: 1px solid var(--rule);
  }
  font-size: 0.97rem;
  > div {
    ${column};
  }
  ul a,
  address a {
    display: inline-flex;
    align-items: center;
    min-height: 44px;
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }
  address strong {
    padding-top: 8px;
    color: var(--head);
  }
  ul a:hover,
  address a:hover {
    color: var(--head);
    text-decoration: underline;
  }
  ${from.desktop} {
    ul a,
    address a {
      min-height: 34px;
    }
  }
  /* On paper it keeps the whole address and the hours. */
  @media print {
    break-inside: avoid;
    border-top: 1px solid var(--rule);
    &[data-tone] {
      background: none;
    }
    address a {
      min-height: 0;
    }
  }
`;

export const footerColumns = css`
  display: flex;
  flex-wrap: wrap;
  gap: 36px 24px;
  padding: clamp(48px, 6vw, 72px) 0 40px;
  > div {
    flex: 1 1 128px;
  }
  > div:first-of-type {
    display: grid;
    flex: 3 1 300px;
    align-content: start;
    gap: 14px;
    padding-inline-end: 4%;
  }
  h2 {
    margin-bottom: 10px;
    font-size: 1.1rem;
  }
  address {
    display: grid;
    justify-items: start;
    font-style: normal;
  }
  address a {
    gap: 10px;
  }
  address svg {
    color: var(--accent);
  }
  @media print {
    padding: 16px 0 0;
  }
`;

export const footerEnd = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 40px;
  /* The floating buttons stand beside the last lines. */
  padding-block: 24px;
  padding-inline: 0 64px;
  border-top: 1px solid var(--rule);
  font-size: 0.9rem;
  > p {
    margin-inline-end: auto;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
  }
`;
