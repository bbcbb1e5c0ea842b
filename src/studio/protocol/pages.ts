import type { Json } from '../../format/json.ts';

export type PageChange =
  | { kind: 'blank'; route: string; title: string; description: string; isDraft: boolean }
  | { kind: 'template'; route: string; template: string; values: Record<string, Json>; isDraft: boolean }
  | { kind: 'duplicate'; route: string; from: string }
  | { kind: 'move'; route: string; from: string }
  | { kind: 'remove'; route: string; from: string };
