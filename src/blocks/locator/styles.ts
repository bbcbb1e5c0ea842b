import { css, from } from 'mainstreet/block';

export const layout = css`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px clamp(32px, 5vw, 64px);
  max-width: 46rem;
  ${from.desktop} {
    &[data-mapped] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto 1fr;
      max-width: none;
    }
  }
  [aria-busy] {
    opacity: 0.5;
    transition: opacity 0.15s 0.2s;
  }
  [data-part='list'] > button {
    margin-top: 20px;
  }
  @media (scripting: none) {
    [data-part='search'] {
      display: none;
    }
  }
`;

export const form = css`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  label {
    width: 100%;
    color: var(--head);
    font-size: 0.97rem;
    font-weight: 600;
  }
  input {
    flex: 99 1 15rem;
    width: 0;
    min-height: 52px;
    padding: 10px 14px;
    border: 1px solid var(--edge);
    border-radius: var(--radius-small);
    background: var(--bg);
    color: var(--head);
    appearance: none;
  }
  input:focus-visible {
    outline-width: 2px;
    outline-offset: 0;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 18px;
  }
`;

export const status = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  &:not([data-state='idle']) {
    min-height: 44px;
    margin-top: 16px;
  }
  p {
    width: 100%;
    color: var(--head);
    line-height: 1.45;
  }
  &[data-state='found'] p {
    flex: 1;
    font-weight: 600;
  }
  &[data-state='unknown'],
  &[data-state='several'],
  &[data-state='refused'],
  &[data-state='unplaced'],
  &[data-state='failed'] {
    padding: 14px 16px;
    border-inline-start: 4px solid var(--accent);
    border-radius: var(--radius-small);
    background: rgb(128 128 128 / 10%);
  }
  button {
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid var(--edge);
    border-radius: 22px;
    background: var(--bg);
    color: var(--head);
    font-size: 0.97rem;
  }
  button:hover {
    border-color: var(--head);
  }
`;

export const entries = css`
  counter-reset: entry;
  > li {
    position: relative;
    padding-block: 18px;
    border-top: 1px solid var(--rule);
    line-height: 1.45;
    counter-increment: entry;
    break-inside: avoid;
  }
  > li:last-child {
    border-bottom: 1px solid var(--rule);
  }
  &[data-numbered] [data-part='name']::before {
    content: counter(entry);
    flex: none;
    width: 28px;
    border-radius: 14px;
    background: var(--accent);
    color: var(--bg);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 28px;
    text-align: center;
  }
  [data-part='name'] {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 6px;
  }
  h2,
  h3 {
    flex: 1;
    font-size: 1.3rem;
  }
  h2 a,
  h3 a {
    display: inline-block;
    margin-block: -11px;
    padding-block: 11px;
    color: inherit;
    text-decoration-color: var(--edge);
    text-decoration-thickness: 1px;
  }
  [data-part='name'] > span {
    color: var(--head);
    font-weight: 600;
    white-space: nowrap;
  }
  p[dir] {
    width: fit-content;
  }
  [data-status] {
    min-height: 1.45em;
  }
  [data-status='open'] {
    color: var(--head);
    font-weight: 600;
  }
  [data-status='open']::before,
  [data-status='closed']::before {
    content: '';
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-inline-end: 8px;
    border: 2px solid var(--edge);
    border-radius: 50%;
  }
  [data-status='open']::before {
    border-color: #1a9e55;
    background: #1a9e55;
  }
  [data-part='ways'] {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
  }
  [data-part='ways'] a {
    gap: 8px;
    min-height: 44px;
    padding: 6px 14px;
    font-size: 0.97rem;
  }
  @media (scripting: none) {
    [data-status] {
      display: none;
    }
  }
`;

export const pager = css`
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  margin-top: 20px;
  details {
    width: 100%;
  }
  summary {
    width: fit-content;
    padding-block: 10px;
    color: var(--head);
    font-weight: 600;
  }
  summary::after {
    content: '';
    display: inline-block;
    width: 16px;
    height: 16px;
    margin-inline-start: 8px;
    background: currentColor;
    vertical-align: middle;
    -webkit-mask: var(--chevron) center / contain no-repeat;
    mask: var(--chevron) center / contain no-repeat;
  }
  [open] summary::after {
    transform: scaleY(-1);
  }
  li a {
    display: block;
    padding-block: 9px;
  }
  [aria-current] {
    color: var(--head);
    font-weight: 600;
    text-decoration: none;
  }
`;

export const map = css`
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 4 / 3;
    background: #d5e8f0;
  }
  ${from.desktop} {
    position: sticky;
    top: calc(var(--header) + 16px);
    grid-area: 1 / 2 / 3;
    align-self: start;
    svg {
      aspect-ratio: 1;
    }
  }
  [data-part='land'] {
    color: #d5e8f0;
    fill: #fdfcf9;
    stroke: #c9c4b8;
    stroke-linejoin: round;
  }
  [data-part='points'] {
    stroke: var(--brand);
    stroke-width: 6;
    stroke-linecap: round;
    stroke-opacity: 0.8;
  }
  [data-part='origin'] {
    fill: var(--action);
    stroke: var(--ink);
    stroke-width: 3;
  }
  [data-part='pin'] {
    text-decoration: none;
    transform: scale(1.35);
    ${from.tablet} {
      transform: none;
    }
  }
  path {
    fill: var(--accent);
    stroke: var(--bg);
    stroke-width: 2;
  }
  [href]:hover path {
    fill: var(--head);
  }
  text {
    fill: var(--bg);
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
  }
`;
