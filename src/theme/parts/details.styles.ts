import { css, mark } from '../css.ts';

export const text = css`
  > * + *,
  p + p {
    margin-top: 0.8em;
  }
  ul,
  ol {
    padding-inline-start: 1.3em;
    text-align: start;
  }
  ul {
    list-style: disc;
  }
  ol {
    padding-inline-start: 1.6em;
    list-style: decimal;
  }
  li + li,
  li li {
    margin-top: 0.3em;
  }
  && li a {
    display: inline;
    text-decoration: underline;
  }
  strong {
    color: var(--head);
    font-weight: 600;
  }
`;

export const points = css`
  display: grid;
  gap: 8px;
  line-height: 1.45;
  li {
    display: flex;
    gap: 10px;
  }
  li::before {
    ${mark('tick', '18px')} margin-top: 0.2em;
    color: var(--accent);
  }
  &[data-kind='cons'] li::before {
    ${mark('minus', '18px')} color: var(--fault);
  }
`;

export const specs = css`
  font-size: 1rem;
  line-height: 1.4;
  div {
    display: grid;
    grid-template-columns: minmax(6.8em, 2fr) 3fr;
    gap: 12px;
    padding: 9px 0;
    border-top: 1px solid var(--rule);
  }
  dd {
    color: var(--head);
    font-weight: 500;
  }
`;

export const badge = css`
  display: inline-block;
  padding: 4px 11px;
  border-radius: 14px;
  background: var(--brand-on-ink);
  color: var(--ink);
  font-size: 0.78rem;
  font-weight: 700;
  line-height: 1.4;
  letter-spacing: 0.02em;
  &[data-color='red'] {
    background: #fee2e2;
    color: #991b1b;
  }
  &[data-color='orange'] {
    background: #ffedd5;
    color: #9a3412;
  }
  &[data-color='yellow'] {
    background: #fef9c3;
    color: #713f12;
  }
  &[data-color='sample'] {
    padding: 2px 9px;
    border: 1px dashed var(--edge);
    background: none;
    color: var(--body);
    font-weight: 600;
  }
`;

export const iconTile = css`
  display: grid;
  flex: none;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: var(--radius-small);
  background: var(--tint);
  color: var(--accent);
  font-size: 21px;
`;

export const price = css`
  line-height: 1.2;
  strong {
    color: var(--head);
    font: var(--heading-weight) clamp(1.9rem, 2.8vw, 2.4rem) / 1.1 var(--heading-font);
    letter-spacing: calc(-0.03em * var(--heading-tightness));
  }
`;

const star = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='m12 2 3 6.500 7 .9-5.200 4.800 1.400 7L12 17.700l-6.200 3.500 1.400-7L2 9.400l7-.9z'/%3E%3C/svg%3E")`;

export const stars = css`
  display: inline-block;
  flex: none;
  width: 100px;
  height: 20px;
  background: linear-gradient(#e99a0c, #e99a0c) 0 / 0 no-repeat #c9ccd2;
  -webkit-mask: ${star} 0 / 20px;
  mask: ${star} 0 / 20px;
`;
