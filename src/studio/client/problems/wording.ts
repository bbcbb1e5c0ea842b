import type { Problem } from '../../protocol/calls.ts';

export function inOwnersWords({ message, hint }: Problem): { message: string; hint?: string } {
  return { message, hint };
}
