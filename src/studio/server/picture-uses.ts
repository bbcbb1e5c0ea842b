import type { Site } from '../../compiler/site/site.ts';
import { isObject, type Json, type JsonPath } from '../../format/json.ts';
import type { SourceFile } from '../../source/source-file.ts';
import type { SiteSource } from '../../store/site-source.ts';
import { isOtherUpload, isPicture, type LibraryPicture, type PictureUse } from '../protocol/pictures.ts';

const markdownPicture = /!\[((?:\\.|[^\]\\])*)\]\(\s*(<[^>]*>|[^\s()]+)(?=[\s)])/g;
const fileEnding = /\.(avif|gif|hei[cf]|jpe?g|png|svg|webp|mp4|m4v|webm|vtt|pdf|woff2?|[ot]tf)\b/i;
/** Browsers ask for these by name. */
const browserIcon = /^\/(favicon|apple-touch-icon)[^/]*$/;
const codeEnding = /\.(css|html?|[cm]?[jt]sx?|json|webmanifest|xml)$/i;

function spellings(address: string): string[] {
  return [address, encodeURI(address)];
}

/** Rewrites each Markdown picture of `src`, as far as the end of its address. */
export function withPicturesInText(text: string, src: string, rewrite: (alt: string) => string): string {
  return text.replace(markdownPicture, (whole, alt: string, target: string) =>
    spellings(src).includes(target.replace(/^<|>$/g, '')) ? rewrite(alt) : whole,
  );
}

function usesInText(text: string, src: string): Pick<PictureUse, 'kind' | 'alt'>[] {
  if (spellings(src).includes(text)) return [{ kind: 'address' }];
  const uses: Pick<PictureUse, 'kind' | 'alt'>[] = [];
  const rest = withPicturesInText(text, src, (alt) => {
    uses.push({ kind: 'text', alt });
    return '';
  });
  return spellings(src).some((spelling) => rest.includes(spelling)) ? [...uses, { kind: 'mention' }] : uses;
}

/** A parameter's help may give a picture as an example. */
function isHelp(path: JsonPath): boolean {
  return path[0] === 'params' && !path.includes('default') && path.at(-1) === 'description';
}

function noteUses({ path: file, value: root, text }: SourceFile, found: ReadonlyMap<string, PictureUse[]>): void {
  const visit = (value: Json | undefined, path: JsonPath): void => {
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, [...path, index]);
    } else if (isObject(value)) {
      const { src, alt, focus } = value;
      const uses = typeof src === 'string' ? found.get(src) : undefined;
      const point = Array.isArray(focus) ? focus.filter((part) => typeof part === 'number') : undefined;
      if (uses && typeof alt === 'string') uses.push({ file, path, kind: 'field', alt, focus: point });
      else for (const [key, inner] of Object.entries(value)) visit(inner, [...path, key]);
    } else if (typeof value === 'string' && fileEnding.test(value) && !isHelp(path)) {
      for (const [src, uses] of found) uses.push(...usesInText(value, src).map((use) => ({ file, path, ...use })));
    }
  };
  if (root !== undefined) return visit(root, []);
  // A file that cannot be read today will want its pictures once it is mended.
  for (const [src, uses] of found) if (text.includes(src)) uses.push({ file, path: [], kind: 'mention' });
}

/** Where each of these pictures was typed, in pages, templates, shared parts and the settings. */
export function usesOf(source: SiteSource, pictures: readonly string[]): Map<string, PictureUse[]> {
  const found = new Map(pictures.map((src): [string, PictureUse[]] => [src, []]));
  for (const file of source.files.values()) noteUses(file, found);
  return found;
}

/** The site's own style sheets, scripts and blocks, which may name a picture by a relative address. */
function codeOf({ store, publicFiles, blockFiles }: SiteSource): string[] {
  return [...Array.from(publicFiles, (address) => `_public${address}`), ...blockFiles]
    .filter((path) => codeEnding.test(path))
    .map((path) => store.read(path).toString());
}

function entriesFor(
  source: SiteSource,
  addresses: readonly string[],
  isShown: (src: string) => boolean,
): LibraryPicture[] {
  let code: string[] | undefined;
  const isInCode = (src: string): boolean =>
    spellings(src.slice(src.lastIndexOf('/') + 1)).some((name) =>
      (code ??= codeOf(source)).some((text) => text.includes(name)),
    );
  return Array.from(usesOf(source, addresses), ([src, uses]) => ({
    src,
    uses,
    isUsed: uses.length > 0 || isShown(src) || isInCode(src),
  }));
}

/** Every picture of the site. `shown` holds those that the compiler found on pages. */
export function libraryOf(source: SiteSource, shown: ReadonlyMap<string, unknown> | undefined): LibraryPicture[] {
  const pictures = [...source.publicFiles].filter(isPicture);
  return entriesFor(source, pictures, (src) => shown?.has(src) === true || browserIcon.test(src));
}

/** The files that pages and settings lead to, also by an address that is put together from values. */
function filesLinkedFrom({ routes, foundation }: Site): Set<string> {
  const holders = [foundation, ...new Set(routes.files.values())];
  const targets = new Set(holders.flatMap(({ references }) => references.map(({ target }) => target)));
  const links = [...targets].map((target) => routes.follow(target));
  return new Set(links.flatMap((link) => (link.kind === 'file' ? link.path : [])));
}

/** Every video, captions file, PDF and font of the site. */
export function otherUploadsOf(source: SiteSource, site: Site | undefined): LibraryPicture[] {
  let linked: Set<string> | undefined;
  const isLinked = (src: string): boolean => site !== undefined && (linked ??= filesLinkedFrom(site)).has(src);
  return entriesFor(source, [...source.publicFiles].filter(isOtherUpload), isLinked);
}
