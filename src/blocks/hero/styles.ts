import { classes, css, fitting, from } from 'mainstreet/block';

export const hero = css`
  ${classes.column};
  --room: min(100vw - 2 * var(--gutter), 50rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 32px 48px;
  padding-top: clamp(36px, 5vw, 72px);
  padding-bottom: clamp(40px, 5vw, 72px);
  ${from.desktop} {
    &[data-pictured] {
      --room: min(45vw, 600px);
      grid-template-columns: minmax(0, 11fr) minmax(0, 10fr);
    }
  }
`;

export const words = css`
  max-width: 50rem;
  h1,
  h2 {
    font-size: ${fitting('clamp(2.4rem, 5.1vw, 4.3rem)', 'var(--room)')};
    line-height: 1.03;
    letter-spacing: calc(-0.03em * var(--heading-tightness));
  }
  &[data-long] h1,
  &[data-long] h2 {
    font-size: ${fitting('clamp(2.1rem, 3.9vw, 3.3rem)', 'var(--room)')};
    line-height: 1.07;
  }
  h1 + div,
  h2 + div {
    max-width: 36em;
    margin-top: 20px;
    font-size: clamp(1.1rem, 1.5vw, 1.25rem);
    line-height: 1.55;
  }
  > ul {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 22px;
    margin-top: 28px;
    font-size: 0.97rem;
  }
  > ul li {
    gap: 7px;
  }
  > span {
    margin-top: 16px;
  }
`;

export const picture = css`
  img {
    width: 100%;
    max-width: 600px;
    max-height: 460px;
    margin: 0 auto;
    object-fit: contain;
  }
  &[data-photograph] img {
    border-radius: var(--radius);
    object-fit: cover;
  }
  @media print {
    display: none;
  }
`;

export const breadcrumbs = css`
  margin: -12px 0 12px;
  font-size: 0.9rem;
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 10px;
  }
  li + li::before {
    content: '/';
    margin-inline-end: 10px;
    color: var(--edge);
  }
  a {
    display: inline-block;
    padding: 10px 0;
    color: inherit;
  }
  a:hover {
    color: var(--head);
  }
`;

export const byline = css`
  display: flex;
  flex-wrap: wrap;
  column-gap: 18px;
  span:first-of-type {
    color: var(--head);
  }
  margin-top: 24px;
  font-size: 0.94rem;
`;

/** The picture of a cover, under a shade that is deep enough for the words even where the picture is white. */
export const backdrop = css`
  position: absolute;
  z-index: -1;
  inset: 0;
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  &::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--bg);
    opacity: 0.8;
  }
  [data-tone='ink'] &::after {
    background: #000;
    opacity: 0.58;
  }
  @media print {
    display: none;
  }
`;

// Emotion would put a bare class name's rules in its place.
const [itsWords, itsPicture] = [`.${words}`, `.${picture}`];

export const cover = css`
  position: relative;
  isolation: isolate;
  --body: var(--head);
  --accent: var(--head);
  --edge: var(--head);
  color: var(--body);
  > div {
    padding-block: clamp(64px, 9vw, 128px);
  }
  &[data-tall] > div {
    min-height: min(80vh, 760px);
  }
  ${itsWords} {
    width: 100%;
    margin-inline: var(--align-margin);
    text-align: var(--align);
    > :is(h1, h2) + div {
      margin-inline: var(--align-margin);
    }
    > *,
    ol {
      justify-content: var(--align);
    }
    &:not([data-long]) > :is(h1, h2) {
      font-size: ${fitting('clamp(2.7rem, 6.2vw, 5.4rem)', 'var(--room)')};
    }
  }
  @media print {
    &[data-tall] > div {
      min-height: 0;
    }
  }
`;

export const light = css`
  background: linear-gradient(var(--tint), var(--bg));
  > [data-pictured] {
    padding-block: clamp(36px, 5.6vw, 80px);
  }
  ${itsWords} > :is(h1, h2) {
    line-height: 1.1;
  }
  ${itsWords}:not([data-long]) > :is(h1, h2) {
    font-size: ${fitting('clamp(2.25rem, 4.4vw, 3.7rem)', 'var(--room)')};
  }
  ${itsPicture}[data-photograph] img {
    max-height: 520px;
    border-radius: calc(var(--radius) * 1.5);
    border-start-start-radius: calc(var(--radius) * 5);
  }
`;
