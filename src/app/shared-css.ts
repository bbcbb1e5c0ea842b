import { cssOf, globalCss } from '../theme/css.ts';

/** The CSS that every page carries: the parts that blocks share, the layout, and what the app shows later. */
export function sharedCss(): string {
  const modules = [
    import.meta.glob<object>('../theme/*styles.ts', { eager: true }),
    import.meta.glob<object>('../theme/parts/*styles.ts', { eager: true }),
    import.meta.glob<object>('../theme/layout/*styles.ts', { eager: true }),
    import.meta.glob<object>('./**/*styles.ts', { eager: true }),
  ];
  return globalCss() + cssOf(modules.flatMap((found) => Object.values(found)));
}
