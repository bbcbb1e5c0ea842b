import { css } from 'mainstreet/block';

export const screen = css`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  aspect-ratio: 16 / 9;
  border-radius: var(--radius);
  &[data-upright] {
    max-width: min(380px, 48vh);
    min-width: 240px;
    margin-inline: auto;
    aspect-ratio: 9 / 16;
  }
  /* It stands off from a dark section too. */
  && {
    background: radial-gradient(circle, var(--tint), var(--ink-deep) 90%);
    box-shadow: 0 0 0 1px var(--rule);
  }
  video,
  iframe,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: var(--radius);
  }
  video {
    background: var(--ink-deep);
  }
  img {
    object-fit: cover;
  }
`;

/** Its words have a background of their own, so they read on any poster. */
export const play = css`
  position: relative;
  display: grid;
  grid-template: minmax(84px, 1fr) auto / minmax(0, 1fr);
  padding: clamp(10px, 2vw, 24px);
  border-radius: var(--radius);
  color: var(--body);
  text-decoration: none;
  svg {
    box-sizing: content-box;
    place-self: center;
    width: clamp(24px, 3vw, 34px);
    height: auto;
    padding: clamp(20px, 2.2vw, 28px);
    border-radius: 50%;
    background: var(--button);
    box-shadow: 0 0 0 6px var(--bg);
    color: var(--button-text);
    fill: currentColor;
    transition: transform 0.15s;
  }
  /* Without a poster, rings spread from the button. */
  &:first-child {
    overflow: hidden;
  }
  &:first-child svg {
    box-shadow:
      0 0 0 clamp(16px, 2.4vw, 32px) var(--rule),
      0 0 0 clamp(44px, 6vw, 80px) var(--tint),
      0 0 0 calc(clamp(44px, 6vw, 80px) + 1px) var(--rule);
  }
  &:hover svg {
    transform: scale(1.07);
  }
  span {
    position: relative;
    justify-self: start;
    padding: 8px 14px;
    border-radius: var(--radius-small);
    background: var(--bg);
    font-size: 0.85rem;
    line-height: 1.35;
  }
  b {
    display: block;
    color: var(--head);
    font-size: clamp(0.94rem, 1.5vw, 1.15rem);
    font-weight: 600;
  }
  /* The ring lies inside the frame, where its colour is sure to stand out. */
  &:focus-visible {
    box-shadow: inset 0 0 0 9px var(--bg);
    outline-offset: -6px;
  }
`;
