import stubborn from 'stubborn-fs';

/** Windows refuses a rename for as long as a virus scanner or an indexer has the file open. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: 3000 })(from, to);
}
