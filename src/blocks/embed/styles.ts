import { css } from 'mainstreet/block';

export const frame = css`
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 12px;
  min-height: 280px;
  aspect-ratio: 16 / 10;
  width: 100%;
  overflow: hidden;
  padding: 24px;
  border-radius: var(--radius);
  background: var(--tint);
  font-size: 0.94rem;
  iframe {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
  }
  a {
    background: var(--sheet);
  }
`;
