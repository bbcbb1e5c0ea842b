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
    letter-spacing: -0.03em;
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
