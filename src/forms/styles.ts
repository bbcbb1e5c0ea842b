import { css, from } from 'mainstreet/block';

/** A menu can hold no mask. Blended by difference, white shows dark on a light page and light on a dark one. */
const whiteChevron = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%23fff' stroke-width='2.2' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E")`;

export const form = css`
  display: grid;
  gap: 18px 20px;
  max-width: 48rem;
  padding: clamp(22px, 3vw, 40px);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  box-shadow: 0 24px 48px -36px rgb(0 0 0 / 35%);
  ${from.tablet} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    > :not([data-half]) {
      grid-column: 1 / -1;
    }
    > button {
      justify-self: start;
      min-width: 200px;
    }
  }
  label,
  legend {
    color: var(--head);
    font-size: 0.97rem;
    font-weight: 600;
  }
  [data-optional] {
    display: inline-block;
    margin-inline-start: 8px;
    color: var(--body);
    font-size: 0.875rem;
    font-weight: 400;
  }
  [data-hint],
  [data-objection] {
    margin-top: 6px;
    font-size: 0.94rem;
    line-height: 1.4;
  }
  [data-objection] {
    color: var(--fault);
    font-weight: 600;
  }
  [data-field] {
    display: block;
    width: 100%;
    min-height: 50px;
    margin-top: 6px;
    padding: 10px 14px;
    border: 1px solid var(--edge);
    border-radius: var(--radius-small);
    background: var(--sheet);
    color: var(--head);
  }
  [data-field][aria-invalid] {
    border-color: var(--fault);
    box-shadow: inset 0 0 0 1px var(--fault);
  }
  [data-field]:focus-visible {
    outline-width: 2px;
    outline-offset: 0;
  }
  [data-field]::placeholder {
    color: var(--body);
    opacity: 0.85;
  }
  select[data-field] {
    padding-inline-end: 40px;
    background: ${whiteChevron} var(--end) 14px center / 16px no-repeat var(--sheet);
    background-blend-mode: difference;
    text-overflow: ellipsis;
    appearance: none;
  }
  textarea[data-field] {
    min-height: 120px;
    resize: vertical;
  }
  > p,
  noscript {
    font-size: 0.94rem;
  }
  > p a {
    display: inline-block;
    margin-inline-end: 12px;
    padding: 2px 0;
  }
`;

export const topic = css`
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  padding-block: 4px;
  padding-inline: 16px 4px;
  border-radius: var(--radius-small);
  background: var(--tint);
  color: var(--head);
  overflow-wrap: anywhere;
  button {
    flex: none;
    min-height: 44px;
    padding: 0 12px;
    border: 0;
    background: none;
    font-size: 0.94rem;
    text-decoration: underline;
    cursor: pointer;
  }
`;

export const failure = css`
  padding: 16px 20px;
  border-radius: var(--radius-small);
  background: #fef3f2;
  color: #7a271a;
  a {
    display: inline-block;
    padding: 8px 0;
    color: inherit;
    font-weight: 600;
  }
`;

/** On a phone the form comes before the details; on a wide screen it stands beside them. */
export const layout = css`
  ${from.desktop} {
    grid-template-rows: auto 1fr;
    > form {
      grid-area: 1 / 2 / 3;
    }
  }
`;

export const details = css`
  display: grid;
  gap: 20px;
  > div {
    position: relative;
    min-height: 48px;
    padding-inline-start: 64px;
  }
  dt {
    color: var(--head);
    font-weight: 600;
  }
  dt > span {
    position: absolute;
    top: 2px;
    inset-inline-start: 0;
  }
  dd > span {
    display: block;
  }
`;
