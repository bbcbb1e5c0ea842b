import { css, from, lettering } from '../css.ts';

export const button = css`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  min-height: 52px;
  padding: 10px 22px;
  border: 1.5px solid var(--edge);
  border-radius: var(--radius-button);
  background: none;
  color: var(--head);
  ${lettering('1em')};
  font-weight: 600;
  line-height: 1.25;
  text-align: center;
  text-decoration: none;
  transition:
    border-color 0.15s,
    filter 0.15s;
  &:hover {
    border-color: var(--head);
  }
  &[data-main] {
    border-color: var(--button);
    background: var(--button);
    color: var(--button-text);
  }
  &[data-main]:hover {
    filter: brightness(1.07);
  }
  &:disabled {
    opacity: 0.6;
    cursor: default;
  }
`;

export const actions = css`
  display: flex;
  flex-wrap: wrap;
  gap: 12px;
  margin-top: 32px;
  [data-shape='stacked'] > & {
    justify-content: var(--align);
  }
  > * {
    flex: 1 1 100%;
  }
  ${from.tablet} {
    > * {
      flex: 0 1 auto;
    }
  }
  ${from.desktop} {
    [data-shape='beside'] & {
      flex-direction: column;
      width: fit-content;
    }
  }
`;

export const iconButton = css`
  position: relative;
  display: inline-flex;
  > button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    color: var(--head);
    font-size: 18px;
    &:hover {
      background: rgb(128 128 128 / 14%);
    }
  }
  &[data-outlined] > button {
    border: 1.5px solid var(--edge);
    background: var(--bg);
  }
  > [role='tooltip'] {
    position: absolute;
    z-index: 5;
    top: 100%;
    inset-inline-end: 0;
    padding: 4px 10px;
    border: 1px solid var(--line-on-ink);
    border-radius: 6px;
    background: var(--ink);
    color: #fff;
    font-size: 0.875rem;
    white-space: nowrap;
  }
  &[data-tip='above'] > [role='tooltip'] {
    top: auto;
    bottom: 100%;
  }
`;
