import { format, isDateFormat } from 'numfmt';
import { dateText, timeOfDayNumber } from './dates.ts';
import { ShownNumber } from './grid.ts';
import { numberMarksOf } from './numbers.ts';
import { visitXml } from './xml.ts';

// A workbook stores the ZIP code 01730 as the number 1730 with the format "00000". These are the formats whose
// loss would change what a cell says; any other number is read as it is stored.

/** Nothing, for a number that is better read as it is stored. */
export type Display = (value: number) => ShownNumber | string | undefined;

const builtIn = new Map([
  [5, '$#,##0'],
  [6, '$#,##0'],
  [7, '$#,##0.00'],
  [8, '$#,##0.00'],
  [9, '0%'],
  [10, '0.00%'],
]);

/** The built-in formats that are a date or a time in some language. */
const dateIds = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

/** A workbook does not say which marks its owner sees, so they are those of the site's language. */
function numberDisplay(code: string, language: string | undefined): Display | undefined {
  const sections = code.split(';');
  // Excel's telephone format has a short form first, under a condition.
  const pattern = ((code.startsWith('[<') ? sections[1] : sections[0]) ?? '')
    .replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1')
    .replace(/[_*].|["\\]/g, '')
    .trim();
  if (/^[0#() -]{2,}$/.test(pattern))
    return (value) =>
      Number.isSafeInteger(value) && value >= 0
        ? new ShownNumber(value, format(pattern, value).replace(/^\(\) /, '') || '0')
        : undefined;
  const [, before, after] = /^([$€£¥] ?)?[#,]*0(?:\.0{1,10})?( ?[$€£¥%])?$/.exec(pattern) ?? [];
  if (!(before ?? after)) return undefined;
  const marks = numberMarksOf(language);
  const shown = (value: number): string => format(pattern, value).replace(/[,.]/g, (mark) => marks[mark] ?? mark);
  return (value) => (value < 0 ? undefined : new ShownNumber(value, shown(value)));
}

function formatsIn(styles: Uint8Array | undefined): { codes: Map<number, string>; idOfStyle: number[] } {
  const codes = new Map(builtIn);
  const ids = { cellStyleXfs: [] as number[], cellXfs: [] as number[] };
  let list: number[] | undefined;
  if (styles)
    visitXml(styles, {
      open: (name, attributes) => {
        if (name === 'cellStyleXfs' || name === 'cellXfs') list = ids[name];
        if (name !== 'numFmt' && name !== 'xf') return;
        const { numFmtId, formatCode = '', xfId } = attributes();
        if (name === 'numFmt') codes.set(Number(numFmtId), formatCode.slice(0, 255));
        else list?.push(Number(numFmtId ?? ids.cellStyleXfs[Number(xfId)] ?? 0));
      },
    });
  return { codes, idOfStyle: ids.cellXfs };
}

/** How each cell style of a workbook shows a number, if that matters. Only the formats in use are parsed. */
export function displaysIn(
  styles: Uint8Array | undefined,
  countsFrom1904: boolean,
  language: string | undefined,
): (style: number) => Display | undefined {
  const { codes, idOfStyle } = formatsIn(styles);
  const displays = new Map<number, Display | undefined>();
  const displayOf = (id: number): Display | undefined => {
    const code = codes.get(id) ?? '';
    const isDate = dateIds.some(([first, last]) => id >= first && id <= last) || isDateFormat(code);
    return (
      numberDisplay(code, language) ?? (isDate ? (days) => dateText(timeOfDayNumber(days, countsFrom1904)) : undefined)
    );
  };
  return (style) => {
    const id = style === 0 ? (idOfStyle[0] ?? 0) : idOfStyle[style];
    if (id === undefined) throw new SyntaxError('A cell has a style that the workbook lacks.');
    if (!displays.has(id)) displays.set(id, displayOf(id));
    return displays.get(id);
  };
}
