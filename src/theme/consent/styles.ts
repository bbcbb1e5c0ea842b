import { column } from '../base.styles.ts';
import { css, from } from '../css.ts';
import { button } from '../parts/links.styles.ts';

/** It is part of the page, and so covers nothing. Only a site that asks carries these rules. */
export const consentNotice = css`
  border-bottom: 1px solid var(--rule);
  html:not([data-asking]) & {
    display: none;
  }
  section {
    ${column};
    display: grid;
    gap: 12px 32px;
    align-items: center;
    padding-block: 14px;
    font-size: 0.94rem;
    line-height: 1.45;
  }
  strong {
    display: none;
    color: var(--head);
  }
  [data-consent='yes'] & [data-after='yes'],
  [data-consent='no'] & [data-after='no'] {
    display: block;
  }
  /* The two answers look alike, and are as wide as each other. */
  section > div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
  button {
    ${button};
    min-height: 44px;
    padding-block: 6px;
    background: var(--sheet);
  }
  ${from.tablet} {
    section {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
`;
