import { css } from '../css.ts';

export const brand = css`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  margin-inline-end: auto;
  color: var(--head);
  font: var(--heading-weight) clamp(1.02rem, 4.9vw, 1.4rem) / 1.1 var(--heading-font);
  letter-spacing: calc(-0.02em * var(--heading-tightness));
  text-decoration: none;
  picture {
    flex: none;
  }
  img {
    width: auto;
    max-width: min(240px, 32vw);
    height: 36px;
    object-fit: contain;
  }
  &[data-wordmark] img {
    max-width: min(280px, 100vw - 150px);
    height: clamp(38px, 4vw, var(--wordmark, 46px));
    object-position: var(--start);
  }
`;
