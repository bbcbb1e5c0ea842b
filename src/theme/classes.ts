import { column, visuallyHidden } from './base.styles.ts';
import { box } from './parts/card.styles.ts';
import { iconTile } from './parts/details.styles.ts';
import { button } from './parts/links.styles.ts';
import { band, eyebrow } from './parts/section.styles.ts';

/** The theme's class names that a block may put on its own elements, or write into its own styles. */
export const classes = { band, button, card: box, column, eyebrow, iconTile, visuallyHidden };
