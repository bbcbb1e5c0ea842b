import { css, from } from 'mainstreet/block';

export const layout = css`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 36px 64px;
  ${from.desktop} {
    grid-template-columns: minmax(0, 43rem) minmax(220px, 300px);
    justify-content: space-between;
    align-items: start;
  }
  @media print {
    display: block;
  }
`;

export const contents = css`
  padding: 20px 24px;
  border-radius: var(--radius);
  background: var(--panel);
  font-size: 0.97rem;
  line-height: 1.35;
  p {
    margin-bottom: 6px;
    color: var(--head);
    font-weight: 700;
  }
  a {
    display: flex;
    align-items: center;
    min-height: 44px;
    color: var(--body);
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  ${from.desktop} {
    position: sticky;
    top: calc(var(--header) + 24px);
    order: 1;
    max-height: calc(100vh - var(--header) - 48px);
    overflow-y: auto;
    a {
      min-height: 0;
      padding: 7px 0;
    }
  }
`;

export const prose = css`
  font-size: 1.125rem;
  line-height: 1.7;
  > * + * {
    margin-top: 1.1em;
  }
  h2,
  h3,
  h4,
  h5,
  h6 {
    scroll-margin-top: 24px;
    line-height: 1.2;
  }
  h2 {
    font-size: clamp(1.6rem, 2.5vw, 2rem);
  }
  h3 {
    font-size: 1.35rem;
  }
  > * + h2,
  > * + h3 {
    margin-top: 1.7em;
  }
  > h2 + *,
  > h3 + * {
    margin-top: 0.7em;
  }
  strong {
    color: var(--head);
    font-weight: 600;
  }
  ul {
    padding-inline-start: 1.2em;
    list-style: disc;
  }
  ol {
    padding-inline-start: 1.7em;
    list-style: decimal;
  }
  li {
    margin-top: 0.5em;
    padding-inline-start: 0.2em;
  }
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
  blockquote {
    padding: 20px 24px;
    border-radius: var(--radius);
    background: var(--tint);
    color: var(--head);
  }
  blockquote p + p {
    margin-top: 0.7em;
  }
  > blockquote,
  > [data-scroll] {
    margin-top: 1.5em;
    margin-bottom: 1.5em;
  }
  pre {
    padding: 16px 20px;
    border-radius: var(--radius-small);
    background: var(--panel);
    white-space: pre-wrap;
  }
  pre code {
    padding: 0;
    background: none;
  }
  img {
    border-radius: var(--radius);
  }
  hr {
    border: 0;
    border-top: 1px solid var(--rule);
  }
`;
