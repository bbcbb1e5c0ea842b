import type { Layer } from './layer.ts';

/** The languages of a site besides its own. A language's code is the name of its file in _languages. */
export interface Languages {
  layers: ReadonlyMap<string, Layer>;
  /** Nothing for a route in the site's own language. */
  codeOf: (route: string) => string | undefined;
}

export function readLanguages(): Languages {
  return { layers: new Map(), codeOf: () => undefined };
}
