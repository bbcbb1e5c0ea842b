import { createRequire } from 'node:module';
import { own } from '../format/json.ts';
import type { Html } from '../format/resolved.ts';

let icons: Record<string, Html> | undefined;

/** Lucide's icons, under their current and former names. This file is two folders deep in src and in the engine alike. */
function allIcons(): Record<string, Html> {
  return (icons ??= createRequire(import.meta.url)('../../engine/icons.json') as Record<string, Html>);
}

export function iconNames(): string[] {
  return Object.keys(allIcons()).toSorted();
}

export function isIcon(name: string): boolean {
  return Object.hasOwn(allIcons(), name);
}

/** The shapes of an icon, for the inside of a 24 by 24 svg element. */
export function iconShapes(name: string): Html {
  return own(allIcons(), name) ?? ('' as Html);
}
