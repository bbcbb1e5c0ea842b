import { css } from 'mainstreet/block';

// --head, --body, --accent and --rule follow the site's theme and the background of the section.
export const counter = css`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 24px;
  output {
    color: var(--head);
    font: 700 1.6rem/1.2 var(--heading-font);
  }
`;
