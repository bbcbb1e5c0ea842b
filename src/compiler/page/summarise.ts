import type { Finding, Origin } from '../../source/finding.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { blame, child, entriesOf, filesBehind, nearest, type Traced } from '../../source/traced.ts';
import { branchPath } from '../../store/paths.ts';
import { isSet } from '../expand/expand.ts';
import { fingerprintOf, type Fingerprint } from './fingerprint.ts';
import { directoryKeyOf, type Page } from './page.ts';
import { placeWordingOf } from './place-wording.ts';
import { samplesIn } from './samples.ts';
import type { Omission, PageSummary } from './summary.ts';

function placeOfPage({ file, traced, values }: Page): Origin {
  if (values?.origin.file === file && values.origin.path.length > 0) return { ...values.origin, onKey: true };
  const title = child(traced, 'title')?.origin;
  return title?.file === file ? title : { file, path: [] };
}

function omissionsOf({ template, values }: Page, placeOf: (value?: Traced) => Origin): Omission[] {
  return Object.entries(template?.params ?? {}).flatMap(([key, { advice }]) => {
    const given = advice === undefined ? undefined : values && child(values, key);
    return advice === undefined || isSet(given) || given?.value === false ? [] : { key, advice, at: placeOf(given) };
  });
}

interface BlockFacts {
  reads: Set<string>;
  samples: Finding[];
}

/** Blocks that pages share are the same objects on each, and are read once for as long as the summariser lives. */
export function createSummariser(): (page: Page, file: SourceFile, anchors: ReadonlySet<string>) => PageSummary {
  const sharedPrints = new WeakMap<object, Fingerprint>();
  const sharedFacts = new WeakMap<Traced, BlockFacts>();
  const factsOf = (block: Traced): BlockFacts => {
    const facts = sharedFacts.get(block) ?? { reads: filesBehind(block), samples: samplesIn(block) };
    if (!block.varies) sharedFacts.set(block, facts);
    return facts;
  };

  return (page, file, anchors) => {
    const { route, content, traced, blocks } = page;
    const wholePage = placeOfPage(page);
    const placeOf = (value?: Traced): Origin => (value && blame(value).file === file.path ? blame(value) : wholePage);
    const facts = blocks.map((block) => factsOf(block.traced));
    const reads = new Set([file.path, traced.origin.file, ...facts.flatMap((block) => [...block.reads])]);
    for (const [key, value] of entriesOf(traced)) if (key !== 'blocks') filesBehind(value, reads);
    if (content.branch) reads.add(branchPath(content.branch));
    const pictured = blocks.find(({ definition }) => definition.sharePicture);
    return {
      file: file.path,
      route,
      content,
      template: page.template?.name,
      reads: [...reads],
      length: file.text.length,
      anchors,
      queries: blocks.flatMap(({ queries }) => queries),
      showsBreadcrumbs: blocks[0]?.definition.showsBreadcrumbs === true,
      sendsMail: blocks.some(({ definition }) => definition.sendsMail),
      listsBranches: blocks.some(({ definition, value }) => definition.listsBranches?.(value)),
      sendsToAnyBranch: blocks.some(
        ({ definition, value }) => definition.sendsMail && definition.listsBranches?.(value),
      ),
      origins: blocks.flatMap(({ definition, value }) => definition.origins?.(value) ?? []),
      permissions: blocks.flatMap(({ definition }) => definition.permissions ?? []),
      directories: blocks.flatMap((block, position) => {
        const key = directoryKeyOf(block, page);
        return key === undefined ? [] : { key, position, isShared: block.traced.origin.file !== file.path };
      }),
      sharePicture: pictured?.definition.sharePicture?.(pictured.value),
      fingerprint: fingerprintOf(page, sharedPrints),
      placeWording: content.place && placeWordingOf(file, traced, content.place.name),
      omissions: omissionsOf(page, placeOf),
      samples: facts.flatMap(({ samples }) => samples),
      places: {
        page: wholePage,
        title: placeOf(child(traced, 'title')),
        description: placeOf(child(traced, 'description')),
        latitude: placeOf(nearest(traced, ['place', 'latitude'])),
        longitude: placeOf(nearest(traced, ['place', 'longitude'])),
      },
    };
  };
}
