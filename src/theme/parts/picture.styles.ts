import { css } from '../css.ts';

export const shaped = css`
  display: block;
  overflow: hidden;
  > img {
    width: 100%;
    aspect-ratio: var(--ratio, auto);
    object-fit: cover;
  }
  &[data-crop='landscape'] {
    --ratio: 3 / 2;
  }
  &[data-crop='square'],
  &[data-crop='round'] {
    --ratio: 1;
  }
  &[data-crop='portrait'] {
    --ratio: 4 / 5;
  }
  &&[data-crop='round'] {
    border-radius: 50%;
  }
`;
