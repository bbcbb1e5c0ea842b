import { unzipSync, type Unzipped } from 'fflate';
import { sheetLimits, UnreadableSheet, type Grid } from './grid.ts';
import { displaysIn } from './number-format.ts';
import { sharedStringsIn, unescaped } from './workbook-text.ts';
import { rowsIn } from './worksheet.ts';
import { visitXml, type Attributes } from './xml.ts';

/** As many files as an ordinary zip file can list. */
const mostParts = 65_535;

function tooLarge(): UnreadableSheet {
  const most = sheetLimits.unpackedBytes / 1e6;
  return new UnreadableSheet(`This workbook unpacks to more than ${most} MB. Save the one sheet that you need as CSV.`);
}

/** A part is never unpacked past the size that it declares, so the declared sizes bound the memory. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > sheetLimits.unpackedBytes) throw tooLarge();
      return true;
    },
  });
}

function elementsIn(part: Uint8Array | undefined, element: string): Attributes[] {
  const found: Attributes[] = [];
  visitXml(part, {
    open: (name, attributes) => {
      if (name === element && found.push(attributes()) > mostParts) throw tooLarge();
    },
  });
  return found;
}

function pathOf({ Target: target = '' }: Attributes): string {
  return target.startsWith('/') ? target.slice(1) : `xl/${target}`;
}

function gridsIn(parts: Unzipped, language: string | undefined): Grid[] {
  const workbook = parts['xl/workbook.xml'];
  const relations = elementsIn(parts['xl/_rels/workbook.xml.rels'], 'Relationship');
  const partOf = (kind: string): Uint8Array | undefined =>
    parts[pathOf(relations.find(({ Type }) => Type?.endsWith(`/${kind}`)) ?? { Target: `${kind}.xml` })];
  const date1904 = elementsIn(workbook, 'workbookPr')[0]?.['date1904'];
  const countsFrom1904 = date1904 === '1' || date1904 === 'true';
  const shared = {
    strings: sharedStringsIn(partOf('sharedStrings')),
    displayOf: displaysIn(partOf('styles'), countsFrom1904, language),
  };

  const paths = new Map(relations.map((relation) => [relation['Id'], pathOf(relation)]));
  const unread = new Map(Object.entries(parts));
  let room = (sheetLimits.rows + sheetLimits.titleRows) * sheetLimits.columns;
  return elementsIn(workbook, 'sheet').flatMap(({ name, id }) => {
    if (!name) return [];
    const path = paths.get(id) ?? '';
    let area = 0;
    const rows = rowsIn(unread.get(path), shared, (cells) => {
      area = cells;
      if (area > room) throw tooLarge();
    });
    room -= area;
    // Sheets that all named one large part would multiply the work.
    unread.delete(path);
    return { sheet: unescaped(name), countsFrom1904, rows };
  });
}

export function readXlsx(bytes: Uint8Array, language: string | undefined): Grid[] {
  try {
    return gridsIn(unpack(bytes), language);
  } catch (error) {
    if (error instanceof UnreadableSheet) throw error;
    // The libraries report damage through errors of many kinds, none in words for an editor.
    throw new UnreadableSheet('This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.');
  }
}
