import { css, from } from '../css.ts';

// The doubled selectors outweigh what the header and the footer say of their own links.
export const languageSwitch = css`
  && a {
    display: flex;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
  && a[href]:hover {
    text-decoration: underline;
  }
  && a[aria-current] {
    font-weight: 700;
  }
`;

export const inHeader = css`
  position: relative;
  margin-inline: 10px 4px;
  color: var(--head);
  font-size: 0.95rem;
  font-weight: 500;
  white-space: nowrap;
  &,
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  summary {
    min-width: 44px;
    height: 44px;
  }
  svg {
    font-size: 19px;
  }
  /* A phone has room for a name, or for the globe. */
  > svg,
  summary span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    ${from.tablet} {
      position: static;
      width: auto;
      clip-path: none;
    }
  }
  details ul {
    position: absolute;
    z-index: 1;
    top: calc(100% + 6px);
    inset-inline-end: 0;
    max-height: calc(100vh - var(--header) - 32px);
    overflow-y: auto;
    padding: 8px 20px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-small);
    background: var(--bg);
    box-shadow: 0 24px 40px -20px rgb(0 0 0 / 40%);
  }
`;
