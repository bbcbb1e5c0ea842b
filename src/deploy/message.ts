import { plural } from '../messages/counts.ts';
import { nameOf, sentenceOf, type Changes } from './sentences.ts';

const longestSubject = 72;

function subjectOf({ first, more }: Changes): string {
  const [change] = first;
  if (!change) return 'Update the site';
  const others = first.length - 1 + more;
  const subject = others === 0 ? sentenceOf(change) : `${nameOf(change)}, and ${plural(others, 'more change')}`;
  const letters = Array.from(subject.length > longestSubject && others === 0 ? nameOf(change) : subject);
  return letters.length > longestSubject ? `${letters.slice(0, longestSubject - 1).join('')}…` : letters.join('');
}

/** Hosts do not build a commit whose message has "[skip ci]" or the like, and a page may well say that. */
function withoutCommands(message: string): string {
  return message
    .replace(/\[([^[\]\n]*(?:skip|no ci)[^[\]\n]*)\]/gi, '($1)')
    .replace(/^(skip-checks):/gim, '$1')
    .replace(/(?!\n)\p{Cc}/gu, ' ');
}

/** A commit's message: the editor's note or else a summary, and then each change. */
export function messageOf(changes: Changes, note = ''): string {
  const list = changes.first.map((change) => `- ${sentenceOf(change)}`);
  if (changes.more > 0) list.push(`- and ${plural(changes.more, 'more change')}`);
  return withoutCommands(`${note.trim() || subjectOf(changes)}\n\n${list.join('\n')}`).trim();
}
