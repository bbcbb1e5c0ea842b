import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

// Files that are made for a project and are no content: its first copy, its block's code and its editor's help.

export function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

export function holdsFiles(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).length > 0;
}

export function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  cpSync(from, to, { recursive: true });
}

/** Says whether it wrote the file. One that is there already stays as it is. */
export function writeIfAbsent(path: string, text: string): boolean {
  if (exists(path)) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return true;
}

export function writeIfChanged(path: string, text: string): void {
  if (!writeIfAbsent(path, text) && readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}
