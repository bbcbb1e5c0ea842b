import { css, from } from 'mainstreet/block';

export const wall = css`
  --gap: clamp(8px, 1.2vw, 16px);
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  li {
    width: var(--narrow);
    break-inside: avoid;
  }
  ${from.tablet} {
    li {
      width: var(--wide);
    }
  }
  figure > div {
    display: flex;
    gap: 3px;
  }
  a {
    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: var(--radius-small);
    cursor: zoom-in;
  }
  /* The halves of a pair meet in a straight seam. */
  a:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  a + a {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  a > span {
    position: absolute;
    z-index: 1;
    inset-block-start: 10px;
    inset-inline-start: 10px;
  }
  picture {
    border-radius: inherit;
    background: var(--tint);
  }
  img {
    transition: transform 0.3s;
  }
  a:hover img {
    transform: scale(1.03);
  }
  figcaption {
    margin-block: 8px;
    font-size: 0.94rem;
    line-height: 1.35;
  }
`;

export const lightbox = css`
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  &[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: var(--ink-deep);
  }
`;

export const top = css`
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 10px 16px;
  font-variant-numeric: tabular-nums;
`;

export const strip = css`
  display: flex;
  overflow: auto hidden;
  overscroll-behavior: contain;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
  &:focus-visible {
    outline-offset: -3px;
  }
  > div {
    position: relative;
    flex: 0 0 100%;
    scroll-snap-align: center;
    scroll-snap-stop: always;
  }
  img {
    position: absolute;
    inset: 0;
    width: auto;
    max-height: 100%;
    margin: auto;
  }
  picture:not([data-photograph]) img {
    height: 100%;
    object-fit: contain;
  }
`;

export const foot = css`
  display: flex;
  align-items: center;
  gap: 16px;
  width: min(100%, 50rem);
  min-height: 76px;
  margin-inline: auto;
  padding: 10px 16px;
  p {
    flex: 1;
    max-height: 30vh;
    overflow-y: auto;
    color: var(--head);
    font-size: 1rem;
    line-height: 1.4;
    text-align: center;
  }
`;
