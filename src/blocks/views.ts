import { cssOf } from '../theme/css.ts';
import { typeOfPath, type BlockView, type ViewModule } from './view-module.ts';

const viewModules = import.meta.glob<ViewModule>('./*/{view,live-view}.tsx', { eager: true });
const styleModules = import.meta.glob<object>('./*/*styles.ts', { eager: true });

/** The views of the built-in blocks, by type. The browser loads the live ones through live-views.ts. */
export const builtInViews: ReadonlyMap<string, BlockView> = new Map(
  Object.entries(viewModules).map(([path, { View, needsScript }]) => {
    const type = typeOfPath(path);
    const styles = Object.entries(styleModules).flatMap(([other, module]) =>
      typeOfPath(other) === type ? module : [],
    );
    return [type, { View, needsScript, isLive: path.endsWith('/live-view.tsx'), css: cssOf(styles) }];
  }),
);
