// What each name in a site folder is for. Paths are relative to that folder, with forward slashes.

export const settingsPath = '_site.json';
export const blocksFolder = '_blocks';

export const branchesFolder = '_branches';
export const languagesFolder = '_languages';

/** Their files lie over _site.json. What is wrong in them counts only once a page uses them. */
const layerFolders = [branchesFolder, languagesFolder];
const partFolders = ['_templates', '_shared', ...layerFolders];

function topOf(path: string): string {
  return path.split('/', 1).join();
}

/** Whether a name is one that systems, editors and tools leave behind. */
export function isLeftover(name: string): boolean {
  return (
    name !== '.well-known' &&
    /^(\.|~\$|#.*#$|thumbs\.db$|desktop\.ini$|node_modules$)|(~|\.(bak|swp|tmp|orig))$/i.test(name)
  );
}

/** Whether a file or folder is passed over: what systems and editors leave behind, and unknown names with a _. */
export function isIgnored(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (isLeftover(name)) return true;
  return name.startsWith('_') && ![settingsPath, '_public', blocksFolder, ...partFolders].includes(topOf(path));
}

export function isPagePath(path: string): boolean {
  return path.endsWith('.json') && !path.split('/').some((name) => name.startsWith('_') || isLeftover(name));
}

export function isContentPath(path: string): boolean {
  return path === settingsPath || isPagePath(path) || (path.endsWith('.json') && partFolders.includes(topOf(path)));
}

export function isInBlocksFolder(path: string): boolean {
  return topOf(path) === blocksFolder;
}

export function isLayerPath(path: string): boolean {
  return layerFolders.includes(topOf(path));
}

export function branchPath(id: string): string {
  return `${branchesFolder}/${id}.json`;
}

/** A misspelt ending, or a route's name with none. Files such as LICENSE have capitals, which no route has. */
export function looksLikePage(path: string): boolean {
  return /\.(json[c5]?|jsn|josn)(\.txt)?$/i.test(path) || /(^|\/)[a-z0-9-]+$/.test(path);
}
