/** A count in a message: "1,200". */
export function figure(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 page", "1,200 pages". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : nouns}`;
}
