import { css } from '../css.ts';

export const hours = css`
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.4em;
  }
  p + p {
    margin-top: 2px;
  }
  span {
    color: var(--head);
  }
`;
