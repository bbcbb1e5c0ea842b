import { css } from 'mainstreet/block';

export const group = css`
  & + & {
    margin-top: clamp(40px, 5vw, 64px);
  }
`;

export const groupHead = css`
  display: flex;
  align-items: center;
  gap: 16px;
  margin-bottom: 22px;
  h2,
  h3 {
    font-size: 1.6rem;
  }
  p {
    margin-top: 4px;
    line-height: 1.45;
  }
`;

export const linkColumns = css`
  column-width: 300px;
  column-gap: 48px;
  > div {
    padding-bottom: 40px;
  }
  && > div + div {
    margin: 0;
  }
  > div[data-short] {
    break-inside: avoid;
  }
  > div > div {
    break-inside: avoid;
    break-after: avoid;
  }
  margin-bottom: -40px;
`;

export const chips = css`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin-bottom: 32px;
  nav > & {
    margin: 36px 0 0;
  }
  a {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid var(--rule);
    border-radius: 22px;
    background: var(--sheet);
    color: var(--head);
    font-size: 0.97rem;
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--head);
  }
  [aria-current] {
    border-color: var(--head);
    background: var(--head);
    color: var(--sheet);
  }
`;
