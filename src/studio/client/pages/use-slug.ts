import { useCallback } from 'react';
import { slugify } from '../../../format/route.ts';
import { useAnswer } from '../parts/use-answer.ts';
import { call } from '../state/api.ts';

function isLatin(text: string): boolean {
  return (text.match(/[\p{L}\p{N}]/gu) ?? []).every((letter) => slugify(letter) !== '');
}

/** Words in Latin letters. The server has the tables for other scripts. */
export async function spelledInLatin(text: string): Promise<string> {
  return isLatin(text) ? text : (await call('inLatin', { text }, {})).text;
}

/** The part of an address that a name makes: "sofiya" for "София". */
export function useSlug(name: string): string {
  const spelled = useAnswer(useCallback(() => spelledInLatin(name), [name]));
  return slugify(isLatin(name) ? name : (spelled ?? ''));
}
