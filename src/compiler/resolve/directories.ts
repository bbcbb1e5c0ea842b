import { createHash } from 'node:crypto';
import { group, least } from 'd3-array';
import { engineFolderName, routeOfPart, type ListPart } from '../../format/route.ts';
import type { Directory, DirectorySource } from '../../kit/directory.ts';
import { directoryKeyOf, type Page, type PageBlock, type PageHeader } from '../page/page.ts';
import type { PageSummary } from '../page/summary.ts';
import { perContext, type Context } from '../read/context.ts';
import { addressOf, type Site } from '../site/site.ts';
import { resolveHref } from './addresses.ts';
import { placeOf } from './block-place.ts';
import { contactOf } from './shell.ts';

/** The long lists of a site's blocks. Each is made once in each language, however many pages show it. */
export interface Directories {
  /** What a block's view is given of its directory, in one part of its page. */
  shownIn: (page: Page, block: PageBlock, part: ListPart) => object | undefined;
  /** How many pages this one runs to for their sake. */
  pageCountOf: (page: PageSummary) => number;
  /** The files of those that these pages show, by path. */
  filesOf: (pages: readonly PageSummary[]) => Map<string, () => string>;
}

interface Use {
  page: PageSummary;
  position: number;
  isShared: boolean;
}

/** A list continues on one page only, or a template with one would multiply a site's files. This prefers a page made for it. */
function homeAmong({ index }: Site, uses: readonly Use[]): Use | undefined {
  const unfitness = ({ page: { route, content }, isShared }: Use): number =>
    4 * Number(content.draft === true) + 2 * Number(isShared) + Number(index.isHome(route));
  return least(
    uses.filter(({ page }) => !index.isNotFound(page.route)),
    unfitness,
  );
}

function branchesIn(site: Site, { languageCode }: Context): DirectorySource['branches'] {
  return new Map(
    [...site.branches(languageCode)].map(([id, context]) => {
      const { name, page } = context.branch;
      return [id, { id, name, href: page && resolveHref(site, context, page), settings: context.settings }];
    }),
  );
}

export function createDirectories(site: Site): Directories {
  const branchesOf = perContext((context) => branchesIn(site, context));
  const sourceOf = (page: Page, block: PageBlock): DirectorySource => {
    const context = site.contextOf(page).withoutBranch ?? site.contextOf(page);
    return {
      settings: context.settings,
      // A page does not list itself, so the list is asked for from an address that is no page's.
      select: placeOf(site, { ...page, route: `${page.route}/-` }, block, () => []).select,
      branches: branchesOf(context),
      contactOf: (branch) => contactOf(site, site.branches(context.languageCode).get(branch ?? '') ?? context),
    };
  };
  const folderOf = (page: PageHeader, key: string): string => {
    const hash = createHash('sha256').update(`${site.contextOf(page).languageCode} ${key}`);
    return `${engineFolderName}/lists/${hash.digest('hex').slice(0, 10)}/`;
  };
  const usesIn = (pages: readonly PageSummary[]): Map<string, Use[]> =>
    group(
      pages.flatMap((page) => page.directories.map((use) => ({ ...use, page }))),
      ({ page, key }) => folderOf(page, key),
    );
  const homes = new Map(
    [...usesIn(site.index.withDirectories)].map(([folder, uses]) => [folder, homeAmong(site, uses)]),
  );

  const made = new Map<string, Directory | undefined>();
  const directoryIn = (folder: string, page: Page, block: PageBlock | undefined): Directory | undefined => {
    if (block && !made.has(folder))
      made.set(folder, block.definition.directory?.make(block.value, sourceOf(page, block)));
    return made.get(folder);
  };
  const directoryOf = (folder: string, use: Use | undefined): Directory | undefined => {
    const page = use && site.open(use.page);
    return page && directoryIn(folder, page, page.blocks[use.position]);
  };

  return {
    shownIn(page, block, { chip, number }) {
      const key = directoryKeyOf(block, page);
      if (key === undefined) return undefined;
      const folder = folderOf(page, key);
      const [directory, home] = [directoryIn(folder, page, block), homes.get(folder)?.page.route];
      return directory?.show({
        number: chip === undefined && home === page.route ? Math.min(number, directory.pageCount) : 1,
        hrefOf: home === undefined ? undefined : (other) => addressOf(site, routeOfPart(home, { number: other })),
        isHome: home === page.route,
        folder: site.base + folder,
      });
    },
    pageCountOf(page) {
      const folders = page.directories.map(({ key }) => folderOf(page, key));
      const own = folders.filter((folder) => homes.get(folder)?.page === page);
      return Math.max(1, ...own.map((folder) => directoryOf(folder, homes.get(folder))?.pageCount ?? 1));
    },
    filesOf: (pages) =>
      new Map(
        [...usesIn(pages)].flatMap(([folder, [use]]) =>
          [...(directoryOf(folder, use)?.files ?? [])].map(([name, make]) => [folder + name, make] as const),
        ),
      ),
  };
}
