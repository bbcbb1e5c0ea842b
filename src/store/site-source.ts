import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Finding } from '../compiler/problems/problem.ts';
import { limits } from '../format/limits.ts';
import { parseSource, unreadableFile, type SourceFile } from '../source/source-file.ts';
import { decodeText } from './decode.ts';

export const settingsPath = '_site.json';

/** A site folder as read from disk. Everything after this step is a pure function of it, pictures aside. */
export interface SiteSource {
  folder: string;
  /** _site.json, templates, shared parts and pages, by path. */
  files: ReadonlyMap<string, SourceFile>;
  /** The files in _public, by address: "/images/shop.jpg". */
  publicFiles: ReadonlySet<string>;
  findings: readonly Finding[];
}

const contentFolders = ['_templates', '_shared'];

function isLeftover(name: string): boolean {
  return (
    name !== '.well-known' &&
    /^(\.|~\$|#.*#$|thumbs\.db$|desktop\.ini$|node_modules$)|(~|\.(bak|swp|tmp|orig))$/i.test(name)
  );
}

export function isPagePath(path: string): boolean {
  return path.endsWith('.json') && !path.split('/').some((name) => name.startsWith('_') || isLeftover(name));
}

function isContentPath(path: string): boolean {
  return (
    path === settingsPath ||
    isPagePath(path) ||
    (path.endsWith('.json') && contentFolders.includes(path.split('/')[0] ?? ''))
  );
}

function cannotOpen(path: string): SourceFile {
  return unreadableFile(
    path,
    'unreadable-file',
    'This cannot be opened.',
    'Check that it still exists and that you may read it.',
  );
}

export function readSourceFile(folder: string, path: string): SourceFile {
  try {
    const fullPath = join(folder, path);
    if (statSync(fullPath).size > limits.fileBytes) {
      return unreadableFile(
        path,
        'limit-exceeded',
        `This file is larger than ${limits.fileBytes / 1e6} MB.`,
        'Split it into several pages, and keep pictures in _public.',
      );
    }
    return parseSource(path, decodeText(readFileSync(fullPath)));
  } catch (error) {
    if (error instanceof Error && 'code' in error) return cannotOpen(path);
    throw error;
  }
}

function listFiles(folder: string, findings: Finding[]): string[] {
  const root = realpathSync(folder) + sep;
  const paths: string[] = [];
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      const isOwnName = path === settingsPath || ['_public', ...contentFolders].includes(path.split('/')[0] ?? '');
      if (isLeftover(entry.name) || (entry.name.startsWith('_') && !isOwnName)) continue;
      try {
        if (entry.isDirectory()) visit(`${path}/`);
        else if (entry.isFile()) paths.push(path);
        else if (realpathSync(join(folder, path)).startsWith(root) && statSync(join(folder, path)).isFile())
          paths.push(path);
        else
          findings.push(
            ...unreadableFile(
              path,
              'unreadable-file',
              'This is a link to a folder, or to something outside the site.',
              'Replace it with a copy.',
            ).findings,
          );
      } catch {
        findings.push(...cannotOpen(path).findings);
      }
    }
  };
  visit('');
  return paths.toSorted();
}

/** A misspelt ending, or a route's name with none. Files such as LICENSE have capitals, which no route has. */
function looksLikePage(path: string): boolean {
  return /\.(json[c5]?|jsn|josn)(\.txt)?$/i.test(path) || /(^|\/)[a-z0-9-]+$/.test(path);
}

/** Reads a site folder. `unchanged` supplies files that a watcher knows need no second reading. */
export function readSite(folder: string, unchanged?: (path: string) => SourceFile | undefined): SiteSource {
  const files = new Map<string, SourceFile>();
  const publicFiles = new Set<string>();
  const findings: Finding[] = [];
  for (const path of listFiles(folder, findings)) {
    if (path.startsWith('_public/')) publicFiles.add(path.slice('_public'.length));
    else if (isContentPath(path)) files.set(path, unchanged?.(path) ?? readSourceFile(folder, path));
    else if (looksLikePage(path)) {
      const hint = `Rename it to ${path.replace(/(\.[^./]+(\.txt)?)?$/i, '.json')}.`;
      findings.push(
        ...unreadableFile(
          path,
          'ignored-file',
          'This file is not published, because its name does not end in .json.',
          hint,
        ).findings,
      );
    }
  }
  return { folder: resolve(folder), files, publicFiles, findings };
}

/** The site as it would be after some edits; `null` removes a file. Nothing is written. */
export function withEdits(source: SiteSource, edits: ReadonlyMap<string, string | null>): SiteSource {
  const files = new Map(source.files);
  for (const [path, text] of edits) {
    if (text === null) files.delete(path);
    else files.set(path, parseSource(path, text));
  }
  return { ...source, files: new Map([...files].toSorted(([a], [b]) => (a < b ? -1 : 1))) };
}
