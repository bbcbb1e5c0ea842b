import { css, mark } from 'mainstreet/block';

export const list = css`
  border-bottom: 1px solid var(--rule);
  details {
    border-top: 1px solid var(--rule);
    scroll-margin-top: 16px;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 20px;
    padding: 20px 0;
    color: var(--head);
    font-size: 1.125rem;
    font-weight: 600;
    line-height: 1.35;
  }
  summary:hover {
    color: var(--accent);
  }
  summary::after {
    ${mark('plus', '20px')} color: var(--accent);
  }
  details[open] summary::after {
    ${mark('minus', '20px')}
  }
  summary + div {
    max-width: 42em;
    padding-bottom: 20px;
  }
  @media (scripting: none) {
    details:target::details-content {
      content-visibility: visible;
    }
  }
  @media print {
    details::details-content {
      content-visibility: visible;
    }
  }
`;

export const share = css`
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
  margin-block: -12px 8px;
  margin-inline: -6px 0;
  font-size: 0.94rem;
  a,
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 6px;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover,
  button:hover {
    text-decoration: underline;
  }
  [data-plain] & button {
    display: none;
  }
  @media (scripting: none) {
    button {
      display: none;
    }
  }
`;
