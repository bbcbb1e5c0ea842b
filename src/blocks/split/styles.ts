import { css, from } from 'mainstreet/block';

export const picture = css`
  display: block;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--tint);
  img {
    width: 100%;
    max-height: 480px;
    padding: 7%;
    object-fit: contain;
  }
  &[data-photograph] img {
    padding: 0;
    object-fit: cover;
  }
`;

export const onLeft = css`
  ${picture};
  ${from.desktop} {
    order: -1;
  }
`;
