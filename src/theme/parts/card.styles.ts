import { css, from, mark } from '../css.ts';

/** A card that has a row to itself sets its picture beside its words. */
const lying = `
  flex-direction: row;
  > picture { flex: none; display: grid; width: 42%; border-radius: 0; border-start-start-radius: calc(var(--radius) - 1px); border-end-start-radius: calc(var(--radius) - 1px); }
  > picture:is([data-crop='portrait'], [data-crop='square']) { width: 32%; }
  > picture[data-crop='round'] { align-self: center; width: 24%; margin: 28px; margin-inline-end: 0; border-radius: 50%; }
  > picture > img { min-height: 100%; }
  > picture:not([data-crop]) > img { height: clamp(212px, 25vw, 320px); }
  > picture + div { align-self: center; padding: clamp(22px, 3.4vw, 48px); }
`;

export const box = css`
  position: relative;
  display: flex;
  flex-direction: column;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  h2,
  h3,
  h4 {
    font-size: 1.4rem;
    line-height: 1.2;
  }
  &[data-featured] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }
  ${from.tablet} {
    [data-columns='1'] > &[data-pictured] {
      ${lying}
    }
    [data-columns='1'] > & > div > * {
      max-width: 46rem;
    }
  }
  @media (min-width: 640px) and (max-width: 959px) {
    [data-columns] > &:last-child:nth-child(odd) {
      flex-grow: 1;
    }
    [data-columns] > &[data-pictured]:last-child:nth-child(odd) {
      ${lying}
    }
  }
`;

/** The link of a title covers its whole card, so that the card has one tab stop with a telling name. */
export const coverLink = css`
  color: inherit;
  text-decoration: none;
  &::after {
    content: '';
    position: absolute;
    inset: -1px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    transition:
      border-color 0.15s,
      box-shadow 0.15s;
  }
  &:hover::after {
    border-color: var(--accent);
    box-shadow: 0 12px 28px -18px rgb(0 0 0 / 45%);
  }
  &:focus-visible {
    outline: none;
  }
  &:focus-visible::after {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
`;

export const picture = css`
  display: block;
  overflow: hidden;
  border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
  background: var(--tint);
  &:not([data-crop]) img {
    width: 100%;
    height: 180px;
    padding: 16px;
    object-fit: contain;
    ${from.desktop} {
      height: 212px;
    }
  }
  &[data-photograph]:not([data-crop]) img {
    padding: 0;
    object-fit: cover;
  }
  &[data-crop='round'] {
    width: min(60%, 220px);
    margin: clamp(22px, 2.2vw, 28px) auto 0;
  }
`;

export const body = css`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 12px;
  padding: clamp(22px, 2.2vw, 28px);
  > dl:last-child {
    margin-top: auto;
  }
  > div a,
  > ul a {
    position: relative;
    z-index: 1;
  }
`;

export const top = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  margin-bottom: 4px;
  picture + div > & {
    position: absolute;
    top: 14px;
    inset-inline-start: 14px;
  }
`;

export const meta = css`
  font-size: 0.9rem;
  line-height: 1.4;

  b {
    color: var(--accent);
  }
`;

export const credit = css`
  ${meta};
  margin-top: auto;
  span {
    display: block;
  }
  && + p {
    margin-top: 0;
  }
`;

export const invitation = css`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: auto;
  padding-top: 6px;
  color: var(--accent);
  font-weight: 600;
  &::after {
    ${mark('arrow', '17px')} pointer-events: none;
  }
`;

export const links = css`
  line-height: 1.35;
  li {
    border-top: 1px solid var(--rule);
    break-inside: avoid;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 46px;
    padding: 9px 0;
    color: var(--head);
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  a::after {
    ${mark('arrow', '16px')} color: var(--accent);
  }
`;

export const row = css`
  position: relative;
  display: flex;
  align-items: center;
  gap: 16px;
  padding: 16px 20px;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  > div {
    display: grid;
    flex: 1;
    align-content: start;
    justify-items: start;
    gap: 4px;
    font-size: 1rem;
    line-height: 1.45;
  }
  > div > div a,
  > div > ul a {
    position: relative;
    z-index: 1;
  }
  h2,
  h3,
  h4 {
    font-size: 1.15rem;
    line-height: 1.25;
    text-wrap: wrap;
  }
  picture {
    flex: none;
    width: 72px;
  }
  &[data-linked]::after {
    ${mark('arrow', '18px')} color: var(--accent);
    pointer-events: none;
  }
  &[data-featured] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }
  &[data-plain] {
    align-items: flex-start;
    padding: 0;
    border: 0;
  }
  &[data-plain] > div {
    gap: 8px;
    font-size: inherit;
    line-height: 1.6;
  }
  &[data-plain] h2,
  &[data-plain] h3 {
    font-size: 1.3rem;
  }
`;
