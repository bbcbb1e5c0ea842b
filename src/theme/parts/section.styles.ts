import { column } from '../base.styles.ts';
import { css, fitting, from, lettering } from '../css.ts';

export const band = css`
  ${column};
  padding-top: var(--space);
  padding-bottom: var(--space);
  &[data-shape='slim'] {
    padding-top: 32px;
    padding-bottom: 32px;
  }
  &[data-shape='beside'],
  &[data-shape='halves'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 32px clamp(40px, 6vw, 88px);
  }
  ${from.desktop} {
    &[data-shape='beside'] {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      align-items: start;
    }
    &[data-shape='halves'] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
  }
  [data-tone='white'] + [data-tone='white'] > &,
  [data-tone='paper'] + [data-tone='paper'] > &,
  [data-tone='ink'] + [data-tone='ink'] > & {
    padding-top: 0;
  }
`;

export const eyebrow = css`
  margin-bottom: 12px;
  color: var(--accent);
  ${lettering('0.94rem')};
  font-weight: 700;
  line-height: 1.35;
`;

const introSize = 'clamp(1.9rem, 3.5vw, 2.75rem)';

export const intro = css`
  max-width: 58rem;
  margin-bottom: clamp(28px, 3.4vw, 44px);
  > h1,
  > h2 {
    font-size: ${fitting(introSize)};
  }
  ${from.desktop} {
    [data-shape='beside'] & > :is(h1, h2) {
      font-size: ${fitting(introSize, 'min(34vw, 440px)')};
    }
    [data-shape='halves'] & > :is(h1, h2) {
      font-size: ${fitting(introSize, 'min(42vw, 550px)')};
    }
  }
  > * + div,
  > * + span {
    margin-top: 16px;
  }
  > div {
    max-width: 46rem;
    font-size: 1.125rem;
  }
  [data-shape='stacked'] > &,
  [data-shape='stacked'] > & > div {
    margin-inline: var(--align-margin);
    text-align: var(--align);
  }
  [data-shape='beside'] &,
  [data-shape='halves'] &,
  &:last-child {
    margin-bottom: 0;
  }
`;

/** Words, then lists, then buttons, beside a picture or a map. */
export const words = css`
  > ul,
  > dl {
    margin-top: 24px;
  }
`;

export const note = css`
  max-width: 46rem;
  margin-top: 24px;
  font-size: 0.94rem;
  [data-shape='stacked'] > & {
    margin-inline: var(--align-margin);
    text-align: var(--align);
  }
`;

/** Items keep one width, also in a short last row. Only small rows stretch, and then never one alone. */
export const grid = css`
  --gap: 16px;
  --columns: 1;
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  > * {
    flex: 0 1 calc((100% - (var(--columns) - 1) * var(--gap)) / var(--columns) - 0.1px);
    min-width: 0;
  }
  &[data-tight] > * {
    flex-grow: 1;
  }
  ${from.tablet} {
    &:not([data-columns='1']) {
      --columns: 2;
    }
  }
  ${from.desktop} {
    --gap: 24px;
    ${[3, 4, 5, 6].map((count) => `&[data-columns='${count}'] { --columns: ${count}; }`).join('')}
    &[data-pairs] > :nth-last-child(-n + 4) {
      --columns: 2;
    }
    &[data-tight] {
      --gap: 16px;
    }
  }
`;
