import { css, from } from 'mainstreet/block';

export const banner = css`
  display: grid;
  align-items: center;
  gap: 28px 56px;
  padding: clamp(28px, 5vw, 64px);
  border-radius: calc(var(--radius) * 1.5);
  [data-tone='ink'] > * > & {
    background: var(--tint);
  }
  > div > div:last-of-type {
    margin-bottom: 0;
  }
  > [data-print] {
    margin: 0;
  }
  ${from.desktop} {
    grid-template-columns: minmax(0, 1fr) auto;
    > [data-print] {
      flex-direction: column;
      min-width: 260px;
      max-width: 360px;
    }
  }
`;
