import { css } from 'mainstreet/block';

export const stats = css`
  display: flex;
  flex-wrap: wrap;
  gap: 24px clamp(16px, 2.4vw, 32px);
  &[data-count='5'] {
    --share: 16%;
  }
  &[data-count='6'] {
    --share: 30%;
  }
  li {
    flex: 1 1 max(130px, var(--share, 20%));
    line-height: 1.35;
  }
  strong {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 4px;
    color: var(--head);
    font: var(--heading-weight) clamp(1.75rem, 3.2vw, 2.6rem) / 1.1 var(--heading-font);
    letter-spacing: calc(-0.03em * var(--heading-tightness));
  }
  svg {
    color: var(--accent);
    font-size: 0.58em;
  }
`;
