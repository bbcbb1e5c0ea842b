import { css } from '../../theme/css.ts';

export const viewport = css`
  --offset: 16px;
  position: fixed;
  z-index: 40;
  inset-inline-end: var(--offset);
  bottom: var(--offset);
  display: flex;
  flex-direction: column-reverse;
  gap: 14px;
  width: 420px;
  max-width: calc(100vw - 2 * var(--offset));
  &[data-style='stacked'] {
    width: 356px;
  }
  @media (min-width: 600px) {
    &[data-style='stacked'] {
      --offset: 32px;
    }
  }
`;

export const notice = css`
  display: flex;
  align-items: flex-start;
  gap: 8px;
  padding-block: 8px;
  padding-inline: 20px 8px;
  border: 1px solid var(--rule);
  border-radius: var(--radius-small);
  box-shadow: 0 16px 40px -12px rgb(0 0 0 / 45%);
  font-size: 0.97rem;
  line-height: 1.45;
  touch-action: pan-y;
  -webkit-user-select: none;
  user-select: none;
  transition: opacity 0.2s;
  animation: ms-rise 0.2s ease-out;
  @keyframes ms-rise {
    from {
      transform: translateY(16px);
    }
  }
  > div {
    flex: 1;
    padding: 10px 0;
  }
  strong {
    display: block;
    color: var(--head);
  }
  &[data-leaving] {
    opacity: 0;
  }
  @media (prefers-color-scheme: dark) {
    [data-style='stacked'] > & {
      --bg: var(--ink);
      --head: #fff;
      --body: var(--text-on-ink);
      --rule: var(--line-on-ink);
    }
  }
  &&&[data-destructive] {
    --bg: #b42318;
    --head: #fff;
    --body: #fff;
    --rule: #b42318;
    --accent: #fff;
  }
`;
