import { css, from } from 'mainstreet/block';

export const plainList = css`
  display: grid;
  gap: 32px 40px;
  ${from.tablet} {
    &[data-brief] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  ${from.desktop} {
    &[data-brief] > li {
      flex-direction: column;
    }
  }
`;

export const plainGrid = css`
  && > ul {
    --gap: 32px;
  }
  ${from.desktop} {
    > ul > li {
      flex-direction: column;
    }
  }
`;
