import createEmotion from '@emotion/css/create-instance';

/**
 * Styles are written with emotion in files named `*styles.ts`, which export only class names. They run in Node:
 * the CSS goes into each page's head, and the browser bundle gets the names alone.
 */
// oxlint-disable-next-line typescript/unbound-method -- emotion's functions are closures, typed as methods
export const { css, injectGlobal, cache } = createEmotion({ key: 'm', stylisPlugins: [] });

export const from = {
  tablet: '@media (min-width: 640px)',
  desktop: '@media (min-width: 960px)',
};

/** Draws a small mark from CSS, which keeps repeated ticks and arrows out of the markup. */
export function mark(name: 'tick' | 'arrow' | 'plus' | 'minus', size: string): string {
  return `content: ''; flex: none; display: inline-block; width: ${size}; height: ${size}; background: currentColor;
    -webkit-mask: var(--${name}) center / contain no-repeat; mask: var(--${name}) center / contain no-repeat;`;
}
