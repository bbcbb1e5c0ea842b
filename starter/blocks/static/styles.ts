import { css } from 'mainstreet/block';

// --head, --body, --accent and --rule follow the site's theme and the background of the section.
export const frame = css`
  padding: clamp(22px, 4vw, 48px);
  border: 1px solid var(--rule);
  border-left: 6px solid var(--accent);
  border-radius: var(--radius);
`;
