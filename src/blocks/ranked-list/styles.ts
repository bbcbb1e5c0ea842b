import { css, from } from 'mainstreet/block';

export const ranking = css`
  display: grid;
  gap: 20px;
  > li {
    display: grid;
    gap: 24px 40px;
    padding: clamp(22px, 3vw, 36px);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  > li > div {
    display: grid;
    align-content: start;
    justify-items: start;
    gap: 14px;
  }
  h2,
  h3 {
    font-size: 1.6rem;
  }
  h2 span,
  h3 span {
    color: var(--accent);
  }
  ${from.desktop} {
    > li {
      grid-template-columns: 4fr 3fr 3fr;
    }
  }
`;

export const line = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px;
`;

export const label = css`
  color: var(--head);
  font-weight: 700;
`;
