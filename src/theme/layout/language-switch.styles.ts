import { css, from } from '../css.ts';

// The doubled selectors outweigh what the header and the footer say of their own lists.
export const languageSwitch = css`
  position: relative;
  flex: none;
  &,
  && summary {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 0.95rem;
    font-weight: 500;
  }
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

  &[data-place='bar'] {
    margin-inline-end: 4px;
    padding-inline-start: 10px;
    color: var(--head);
    /* A phone has room for the globe or for a name. */
    > svg,
    summary span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    ${from.tablet} {
      > svg {
        width: 1em;
      }
      > svg,
      summary span {
        position: static;
        clip-path: none;
      }
      summary span {
        width: auto;
      }
    }
  }
  &&& details {
    display: block;
  }
  &&& summary {
    justify-content: center;
    width: auto;
    min-width: 44px;
    height: 44px;
  }
  &&& summary svg {
    display: block;
    font-size: 20px;
  }
  details ul {
    position: absolute;
    z-index: 1;
    top: 100%;
    inset-inline-end: 0;
    max-height: 60vh;
    overflow-y: auto;
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: #fff;
    box-shadow: 0 16px 32px -12px rgb(0 0 0 / 35%);
    white-space: nowrap;
  }
  details ul a {
    padding-inline: 20px;
    outline-offset: -3px;
  }

  &[data-place='footer'] {
    max-width: 100%;
    gap: 10px;
    font-size: inherit;
    font-weight: inherit;
  }
`;
