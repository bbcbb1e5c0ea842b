import { css } from '../css.ts';

export const root = css`
  display: flex;
  flex-direction: column;
  min-height: 100vh;
  > main {
    flex: 1;
  }
`;
