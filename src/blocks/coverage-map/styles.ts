import { css } from 'mainstreet/block';

export const map = css`
  > div {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  svg {
    display: block;
    width: 100%;
    height: auto;
    background: #d5e8f0;
  }
  [data-part='counties'] {
    fill: #fdfcf9;
    stroke: #c9c4b8;
    stroke-linejoin: round;
  }
  [data-part='circle'] {
    fill: var(--brand);
    fill-opacity: 0.12;
    stroke: var(--brand);
    stroke-width: 2;
    stroke-dasharray: 7 6;
  }
  circle {
    fill: var(--brand);
    stroke: #fff;
    stroke-width: 3;
  }
  [data-part='home'] {
    fill: var(--action);
    stroke: var(--ink);
  }
  li {
    position: absolute;
  }
  li a {
    position: absolute;
    display: block;
    padding: 0 7px;
    border-radius: 7px;
    background: var(--ink);
    color: #fff;
    font-size: clamp(12px, 1.1vw, 15px);
    font-weight: 600;
    line-height: 2;
    text-decoration: none;
    white-space: nowrap;
  }
  li a:hover,
  li a:focus {
    z-index: 1;
    background: var(--brand);
  }
  [data-crowded]:not(:focus) {
    clip-path: inset(50%);
  }
  [data-label] {
    transform: translate(var(--x, -50%), var(--y, -50%));
  }
  [data-label$='right'] {
    --x: 0.8em;
  }
  [data-label$='left'] {
    --x: calc(-100% - 0.8em);
  }
  [data-label='above'] {
    --y: calc(-100% - 0.8em);
  }
  [data-label='below'] {
    --y: 0.8em;
  }
  [data-label^='upper'] {
    --y: -75%;
  }
  [data-label^='lower'] {
    --y: -25%;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 24px;
    margin-top: 12px;
    font-size: 0.9rem;
  }
  figcaption span::before {
    content: '';
    display: inline-block;
    width: 14px;
    height: 14px;
    margin-bottom: -2px;
    margin-inline-end: 8px;
    border: 2px dashed var(--brand);
    border-radius: 50%;
  }
  figcaption span:first-of-type::before {
    border: 2px solid var(--ink);
    background: var(--action);
  }
`;
