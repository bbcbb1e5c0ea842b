import type { Catalog } from '../../blocks/catalog.ts';
import type { Reference } from '../../fields/rules.ts';
import { noteFields } from '../../fields/walk.ts';
import { pageSchema } from '../../format/page.ts';
import type { Report } from '../../source/finding.ts';
import { child, itemsOf, type Traced } from '../../source/traced.ts';
import { checkAllow } from '../problems/allow.ts';
import { checkBlock, soundBlock, type CheckedBlock } from '../validate/block.ts';
import { validate } from '../validate/validate.ts';

interface CheckedContent {
  isValid: boolean;
  blocks: CheckedBlock[];
  references: Reference[];
}

/** Validates an expanded page, block by block, and collects what it points at. */
export type ContentChecker = (page: Traced, report: Report) => CheckedContent;

/** The blocks of a page that has been checked before, and is sound. */
export type BlockReader = (page: Traced) => CheckedBlock[];

export function createBlockReader(catalog: Catalog): BlockReader {
  const shared = new WeakMap<Traced, CheckedBlock>();
  return (page) =>
    itemsOf(child(page, 'blocks')).map((block) => {
      const read = shared.get(block) ?? soundBlock(block, catalog);
      if (!block.varies) shared.set(block, read);
      return read;
    });
}

export function createContentChecker(catalog: Catalog, hasBranches: boolean): ContentChecker {
  // Blocks that every page of a template shares are the same object, and are checked once.
  const shared = new WeakMap<Traced, CheckedBlock>();
  const checkOnce = (block: Traced, paddedCells: number): CheckedBlock => {
    const checked = shared.get(block) ?? checkBlock(block, catalog, hasBranches, paddedCells);
    if (!block.varies && paddedCells === 0) shared.set(block, checked);
    return checked;
  };
  return (page, report) => {
    const fits = validate(pageSchema, page, 'a page', report);
    checkAllow(page, catalog, report);
    // Aliases are routes that the page claims, not routes that it points at.
    const references = noteFields(pageSchema, page, report).references.filter(({ kind }) => kind !== 'route');
    let paddedCells = 0;
    const blocks = itemsOf(child(page, 'blocks')).map((block) => {
      const checked = checkOnce(block, paddedCells);
      paddedCells = Math.max(paddedCells, checked.paddedCells);
      return checked;
    });
    for (const block of blocks) {
      block.findings.forEach(report);
      for (const reference of block.references) references.push(reference);
    }
    return { isValid: fits && blocks.every(({ valid }) => valid), blocks, references };
  };
}
