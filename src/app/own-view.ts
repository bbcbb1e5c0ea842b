import type { OwnViewScript, ViewModule } from '../blocks/view-module.ts';
import { providedModules } from '../kit/provided.ts';

/** Runs the script of a site's own live view. Only a page that has one fetches this. */
export function startOwnView({ factory, styles }: OwnViewScript): ViewModule {
  const exports = {};
  factory((name) => providedModules[name] ?? styles[name], exports);
  // The build has run the same code, and found its View.
  return exports as ViewModule;
}
