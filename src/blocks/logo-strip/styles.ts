import { css, from } from 'mainstreet/block';

export const strip = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 48px;
  > div {
    margin: 0;
  }
  > div > h1,
  > div > h2 {
    font-size: 1.15rem;
  }
  > div > h2,
  > div > span {
    display: inline-block;
    margin-block: 0;
    margin-inline: 0 10px;
    vertical-align: middle;
  }
  > div > div {
    margin-top: 4px;
    font-size: 1rem;
  }
  > div > p {
    margin-bottom: 4px;
  }
  ul {
    display: flex;
    flex: 1 1 560px;
    flex-wrap: wrap;
    gap: 0 20px;
  }
  li {
    flex: 1 0 auto;
    min-width: 45%;
    max-width: 100%;
  }
  ${from.desktop} {
    ul {
      justify-content: flex-end;
      column-gap: clamp(28px, 4vw, 56px);
    }
    li {
      flex: 0 1 auto;
      min-width: 0;
    }
  }
  li,
  li a {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 44px;
    color: var(--body);
    font: 600 1.06rem/1.2 var(--heading-font);
  }
  li a {
    color: var(--head);
  }
  svg {
    color: var(--accent);
  }
  img {
    width: auto;
    height: 40px;
    object-fit: contain;
  }
`;
