import type { ReactNode } from 'react';
import type { HeadingLevel } from '../format/block.ts';

/** What a block's `view.tsx` or `live-view.tsx` exports. The compiler has checked that `block` fits the view. */
export interface ViewModule {
  View: (props: { block: object; level: HeadingLevel }) => ReactNode;
  /** Lets a live view stay plain HTML when these options give it nothing to do. */
  needsScript?: (block: object) => boolean;
}

/** A view as the server renders it. */
export interface BlockView extends ViewModule {
  /** Whether it is a live-view.tsx, which is hydrated. Any other reaches the browser as HTML. */
  isLive: boolean;
  css: string;
  /** For a site's own live view, the text of its `OwnViewScript`. */
  script?: string;
  /** For a site's own view: runs a rendering, and places whatever it throws in the site's code. */
  guard?: (render: () => string) => string;
}

/** A site's own code is bundled as CommonJS, and is handed the engine's React and `mainstreet/block`. */
export type Factory = (require: (name: string) => unknown, exports: object) => void;

export interface OwnViewScript {
  factory: Factory;
  /** What each of its `styles.ts` files exports. */
  styles: Record<string, object>;
}

/** The block type that a file in a block's folder belongs to. */
export function typeOfPath(path: string): string {
  return path.split('/')[1] ?? '';
}
