import { css, from, mark } from 'mainstreet/block';

export const team = css`
  && {
    row-gap: clamp(32px, 4vw, 56px);
  }
  ${from.tablet} {
    && {
      --gap: clamp(24px, 2.6vw, 36px);
    }
  }
`;

/** On a phone, and with one or two abreast, the portrait stands beside the words. Otherwise it stands above them. */
export const person = css`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  scroll-margin-top: 16px;
  &:not([data-portrait]) {
    padding-top: 20px;
    border-top: 1px solid var(--rule);
  }
  &[data-portrait] {
    grid-template-columns: 36% minmax(0, 1fr);
    column-gap: 20px;
  }
  ${from.tablet} {
    &[data-portrait] {
      grid-template-columns: minmax(0, 1fr);
      --under: 18px;
    }
    [data-columns='1'] > &[data-portrait] {
      ${beside('min(36%, 380px)')}
      column-gap: clamp(32px, 5vw, 72px);
      --name: clamp(1.6rem, 2.6vw, 2.1rem);
      --about: 1.125rem;
    }
  }
  ${from.desktop} {
    [data-columns='2'] > &[data-portrait] {
      ${beside('40%')}
      column-gap: 28px;
    }
  }
`;

function beside(width: string): string {
  return `grid-template-columns: ${width} minmax(0, 1fr); grid-template-rows: 1fr auto auto 1fr; --under: 0;
    > :first-child { grid-row: 1 / -1; }
    > :nth-child(2) { grid-area: 2 / 2; }
    > :nth-child(3) { grid-area: 3 / 2; }`;
}

export const portrait = css`
  align-self: start;
  border-radius: var(--radius);
`;

/** Stands in for a missing portrait, so that the row keeps its line. */
export const monogram = css`
  display: grid;
  place-items: center;
  align-self: start;
  aspect-ratio: 4 / 5;
  border-radius: var(--radius);
  background: var(--tint);
  color: var(--accent);
  font: var(--heading-weight) clamp(2rem, 5vw, 4rem) / 1 var(--heading-font);
  &[data-crop='landscape'] {
    aspect-ratio: 3 / 2;
  }
  &[data-crop='square'],
  &[data-crop='round'] {
    aspect-ratio: 1;
  }
  &[data-crop='round'] {
    border-radius: 50%;
  }
`;

export const name = css`
  display: grid;
  align-self: center;
  justify-items: start;
  gap: 6px;
  margin-top: var(--under, 0);
  > :is(h1, h2, h3) {
    font-size: var(--name, 1.35rem);
    line-height: 1.2;
  }
  p {
    color: var(--accent);
    font-size: 1rem;
    font-weight: 600;
    line-height: 1.35;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  /* The portrait and the words lead to the same page, without a second tab stop. */
  a::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  a::after {
    ${mark('arrow', '0.75em')} margin-inline-start: 0.35em;
    color: var(--accent);
  }
`;

export const about = css`
  grid-column: 1 / -1;
  max-width: 40rem;
  margin-top: 12px;
  font-size: var(--about, 1rem);
  line-height: 1.55;
  a {
    position: relative;
  }
`;

export const links = css`
  display: flex;
  flex-wrap: wrap;
  column-gap: 20px;
  a {
    display: flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    font-weight: 600;
  }
`;
