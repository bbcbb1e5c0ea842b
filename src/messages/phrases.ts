import { figure } from './counts.ts';

export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

export function listWords(words: readonly string[], joiner = 'and', most = 20): string {
  const shown = words.slice(0, most);
  if (words.length > shown.length) return `${shown.join(', ')} ${joiner} ${figure(words.length - shown.length)} more`;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1) ?? ''}`;
}

export function someOf(names: readonly string[]): string {
  return listWords(names, 'and', 3);
}
