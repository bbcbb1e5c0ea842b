import { css } from '../css.ts';

export const brand = css`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  margin-inline-end: auto;
  color: var(--head);
  font: 700 clamp(1.02rem, 4.9vw, 1.4rem) / 1.1 var(--heading-font);
  letter-spacing: -0.02em;
  text-decoration: none;
  picture {
    flex: none;
  }
  img {
    width: auto;
    height: 36px;
  }
`;
