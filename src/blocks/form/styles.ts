import { css, from } from 'mainstreet/block';

export * from '../../forms/styles.ts';

/** Doubled, to win over the rules that a form has for all its labels and controls. */
export const ticks = css`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  legend {
    padding: 0;
  }
  && label {
    display: flex;
    gap: 12px;
    min-height: 44px;
    padding-block: 10px;
    font-size: 1rem;
    font-weight: 400;
    line-height: 24px;
    cursor: pointer;
  }
  &&& input {
    flex: none;
    width: 22px;
    height: 22px;
    min-height: 0;
    margin: 1px 0 0;
    padding: 0;
    box-shadow: none;
    accent-color: var(--accent);
    cursor: inherit;
  }
  &&& input:focus-visible {
    outline-offset: 2px;
  }
  /* The notes of a lone box stand under its words. */
  > label + div {
    margin-top: -10px;
    padding-inline-start: 34px;
  }
  [data-choices] {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin-top: 6px;
  }
  && [data-choices] > label {
    flex: 1 1 auto;
    min-height: 50px;
    padding-block: 12px;
    padding-inline: 14px 18px;
    border: 1px solid var(--edge);
    border-radius: var(--radius-small);
  }
  ${from.tablet} {
    && [data-choices] > label {
      flex-grow: 0;
      min-width: 7rem;
    }
  }
  && [data-choices] > label:hover {
    border-color: var(--head);
  }
`;
