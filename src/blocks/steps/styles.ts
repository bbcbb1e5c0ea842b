import { css, from } from 'mainstreet/block';

export const steps = css`
  display: grid;
  gap: 28px;
  counter-reset: step;
  > li {
    position: relative;
    display: grid;
    align-content: start;
    gap: 10px;
    padding-block: 8px 0;
    padding-inline: 64px 0;
    counter-increment: step;
  }
  > li::before {
    content: counter(step);
    position: absolute;
    top: 0;
    inset-inline-start: 0;
    width: 44px;
    border-radius: 50%;
    background: var(--head);
    color: var(--inverse);
    font: var(--heading-weight) 1.2rem/44px var(--heading-font);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
  > li:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 52px;
    bottom: -20px;
    inset-inline-start: 21px;
    width: 2px;
    background: var(--edge);
    opacity: 0.35;
  }
  h2,
  h3 {
    font-size: 1.35rem;
    line-height: 1.2;
  }
  ${from.desktop} {
    &[data-across] {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
    &[data-across] > li {
      padding: 64px 0 0;
      text-align: var(--align);
      --indent: calc((100% - 44px) * var(--align-share));
    }
    &[data-across] > li::before {
      inset-inline-start: var(--indent);
    }
    &[data-across] > li:not(:last-child)::after {
      top: 21px;
      inset-inline-start: calc(var(--indent) + 56px);
      width: calc(100% - 40px);
      height: 2px;
    }
  }
`;
