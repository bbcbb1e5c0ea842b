import { rollup } from 'd3-array';
import type { Reference } from '../../fields/rules.ts';
import type { Code } from '../../format/codes.ts';
import { notFoundRoute, routeOfPart, withoutPart, type ListPart } from '../../format/route.ts';
import { quote } from '../../messages/phrases.ts';
import { closest, didYouMean } from '../../messages/suggest.ts';
import type { PictureFacts } from '../../pictures/inspect.ts';
import type { Detail, Finding } from '../../source/finding.ts';
import { comesOutBefore } from '../page/schedule.ts';
import type { PageFile, PageSummary } from '../page/summary.ts';
import type { PageIndex } from './page-index.ts';
import { unknownBranch } from '../read/branches.ts';
import { mediaFault } from './media-faults.ts';
import type { RouteTable } from './routes.ts';

interface Targets {
  routes: RouteTable;
  publicFiles: ReadonlySet<string>;
  /** Files that the build writes itself, such as /sitemap.xml. */
  generatedFiles: ReadonlySet<string>;
  pictures: ReadonlyMap<string, PictureFacts>;
  /** Routes that a file with errors may well provide. */
  uncertainRoutes: ReadonlySet<string>;
  tagsFor: ((from?: PageFile) => ReadonlySet<string>) | undefined;
  branches: ReadonlyMap<string, unknown>;
  /** Nothing, where errors in the settings leave that open. */
  partsOf: (page: PageSummary) => ListPart[] | undefined;
}

interface Fault {
  code: Code;
  message: string;
  hint: string;
  detail?: Detail;
}

function closestAddress(path: string, known: readonly string[]): string | undefined {
  const name = (address: string): string => address.slice(address.lastIndexOf('/'));
  const sameName = known.filter((address) => name(address).toLowerCase() === name(path).toLowerCase());
  return sameName.length === 1 ? sameName[0] : closest(path, known);
}

/** Makes a function that gives the tags by which a page's lists can find something: those of its own language. */
export function tagsByLanguage(pages: readonly PageSummary[], index: PageIndex): Targets['tagsFor'] {
  const tags = rollup(
    pages,
    (alike) => new Set(alike.flatMap(({ content }) => content.tags ?? [])),
    ({ route }) => index.languageOf(route),
  );
  return (from) => (from && tags.get(index.languageOf(from.route))) ?? index.tags;
}

/** Makes a function that finds the fault, if any, in a reference from a page, or from _site.json when there is no page. */
export function referenceChecker({
  routes,
  publicFiles,
  generatedFiles,
  pictures,
  uncertainRoutes,
  tagsFor,
  branches,
  partsOf,
}: Targets): (reference: Reference, from?: PageFile) => Finding | undefined {
  const hints = new Map<string, string>();
  const missingPage = (path: string): Fault => {
    // The search for a likely route reads every route, so a site with very many dead links gets it for the first ones only.
    if (!hints.has(path) && hints.size < 500) {
      const published = [...routes.files]
        .filter(([route, file]) => !file.isDraft && !route.endsWith(notFoundRoute))
        .map(([route]) => route);
      const likely = closestAddress(path, /\.\w+$/.test(path) ? [...publicFiles, ...published] : published);
      hints.set(path, likely ? `Did you mean ${likely}?` : '');
    }
    return {
      code: 'broken-link',
      message: `No page at ${path}.`,
      hint: hints.get(path) || 'Correct the address, or create the page.',
    };
  };

  const pageFault = (route: string, anchor: string, from: PageFile | undefined): Fault | undefined => {
    const target = route === '' ? from : routes.files.get(withoutPart(route));
    if (route === '' && !from)
      return {
        code: 'broken-anchor',
        message: `#${anchor} is linked from every page, so it needs a route.`,
        hint: `Write it like /#${anchor}.`,
      };
    if (!target) return uncertainRoutes.has(route) ? undefined : missingPage(route);
    const { page } = target;
    const isPart = route !== '' && withoutPart(route) !== route;
    if (isPart && page && partsOf(page)?.every((part) => routeOfPart(page.route, part) !== route))
      return missingPage(route);
    if (comesOutBefore(from, target)) {
      return {
        code: 'broken-link',
        detail: { rule: 'draft', otherFile: target.file },
        message: target.publishOn
          ? `${route} is not published until ${target.publishOn}.`
          : `${route} is a draft, so it is not published.`,
        hint: `Remove "${target.publishOn ? 'publishOn' : 'draft'}" from ${target.file}, or remove this link.`,
      };
    }
    if (anchor === '' || anchor === 'top' || !target.page || target.page.anchors.has(anchor)) return undefined;
    const likely = closest(anchor, target.page.anchors);
    return {
      code: 'broken-anchor',
      message: `${target.route} has no anchor #${anchor}.`,
      hint: likely ? `Did you mean #${likely}?` : `Give a block there "id": ${quote(anchor)}.`,
    };
  };

  // A template repeats its links on every page, and dev checks them all again at each save.
  const soundEverywhere = new Set<string>();
  const linkFault = (written: string, from: PageFile | undefined): Fault | undefined => {
    if (soundEverywhere.has(written)) return undefined;
    const link = routes.follow(written);
    if (link.kind === 'invalid' && !link.isRedirected)
      return { code: 'invalid-link', message: `${quote(written)} ${link.reason}.`, hint: link.hint };
    const isToPage = link.kind === 'internal' && !generatedFiles.has(link.path);
    const found = isToPage ? pageFault(link.path, link.anchor, from) : undefined;
    // A dead redirect is reported where it was typed, and not at each link to it.
    const isOwn =
      !link.isRedirected || (isToPage && found?.code === 'broken-anchor' && written.endsWith(`#${link.anchor}`));
    const fault = isOwn ? found : undefined;
    const dependsOnPage = isToPage && (link.path === '' || from?.isDraft === true);
    if (!fault && !dependsOnPage) soundEverywhere.add(written);
    return fault;
  };

  const pictureFault = (src: string): Fault | undefined => {
    if (pictures.has(src)) return undefined;
    if (publicFiles.has(src))
      return {
        code: 'invalid-picture',
        message: `${src} cannot be read as a picture.`,
        hint: 'Save it again as JPEG, PNG, WebP or SVG.',
      };
    const likely = closestAddress(`/${src.replaceAll('\\', '/')}`.replace('//', '/'), [...publicFiles]);
    const message =
      src.includes('..') || /^\w+:/.test(src)
        ? `${quote(src)} is outside the site's _public folder.`
        : `There is no picture at ${src}.`;
    return {
      code: 'missing-file',
      message,
      hint: likely
        ? `Did you mean ${likely}?`
        : 'Copy it into _public/images, and write its address like /images/shop.jpg.',
    };
  };

  const faultOf = ({ kind, target }: Reference, from: PageFile | undefined): Fault | undefined => {
    if (kind === 'picture') return pictureFault(target);
    if (kind === 'footage' || kind === 'captions') return mediaFault(kind, target, publicFiles);
    if (kind === 'link') return linkFault(target, from);
    // A list never shows a draft, so pinning one does no harm.
    if (kind === 'route')
      return routes.files.has(target) || routes.redirects.has(target) ? undefined : pageFault(target, '', from);
    const tags = tagsFor?.(from);
    if (!tags || tags.has(target)) return undefined;
    return {
      code: 'empty-list',
      message: `No page${tagsFor?.().has(target) ? ' in this language' : ''} has the tag ${quote(target)}.`,
      hint: didYouMean(target, [...tags], 'Give a page this tag.'),
    };
  };

  return (reference, from) => {
    const { kind, target, at } = reference;
    if (kind === 'branch') return branches.has(target) ? undefined : unknownBranch(target, branches.keys(), at);
    const fault = faultOf(reference, from);
    return fault && { ...fault, at, subject: target };
  };
}
