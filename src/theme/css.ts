import createEmotion from '@emotion/css/create-instance';

export const emotionOptions = { key: 'm', stylisPlugins: [] };

/**
 * Styles are written with emotion in files named `*styles.ts`, which export only class names. They run in Node:
 * the CSS goes into the head of each page that needs it, and the browser bundle gets the names alone.
 */
// oxlint-disable-next-line typescript/unbound-method -- emotion's functions are closures, typed as methods
export const { css, injectGlobal, cache } = createEmotion(emotionOptions);

/** The CSS of the classes that these `styles.ts` modules export, each module's in the order written. */
export function cssOf(modules: readonly object[]): string {
  const rulesOf = (classNames: unknown[]): [string, string | true | undefined][] =>
    Object.entries(cache.inserted).filter(([hash]) => classNames.includes(`${cache.key}-${hash}`));
  return [...new Map(modules.flatMap((module) => rulesOf(Object.values(module)))).values()].join('');
}

/** The rules that belong to no class. */
export function globalCss(): string {
  return Object.entries(cache.inserted)
    .flatMap(([hash, rules]) => (`${cache.key}-${hash}` in cache.registered ? [] : rules))
    .join('');
}

export const from = {
  tablet: '@media (min-width: 640px)',
  desktop: '@media (min-width: 960px)',
};

/** A heading's font size: the usual one, or less where its longest word would not fit into `room`. */
export function fitting(usual: string, room = '100vw - 2 * var(--gutter)'): string {
  return `min(${usual}, max(1.35rem, (${room}) / var(--letters, 1) / 0.54))`;
}

/** The lettering of a menu item, a button or a line above a heading, whose plain size is `size`. */
export function lettering(size: string): string {
  return `font-size: calc(${size} * var(--label-scale)); letter-spacing: var(--label-spacing); text-transform: var(--label-case);`;
}

/** Draws a small mark from CSS, which keeps repeated ticks and arrows out of the markup. */
export function mark(name: 'tick' | 'arrow' | 'plus' | 'minus' | 'chevron', size: string): string {
  return `content: ''; flex: none; display: inline-block; width: ${size}; height: ${size}; background: currentColor;
    -webkit-mask: var(--${name}) center / contain no-repeat; mask: var(--${name}) center / contain no-repeat;`;
}
