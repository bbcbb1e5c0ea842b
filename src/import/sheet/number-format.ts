import { attributeOf, tagsIn } from './xml-tags.ts';

// A workbook stores the ZIP code 01730 as the number 1730 with the format "00000". These are the formats whose
// loss would change what a cell says; any other number is read as it is stored.

const builtIn: Record<string, string> = {
  5: '$#,##0',
  6: '$#,##0',
  7: '$#,##0.00',
  8: '$#,##0.00',
  9: '0%',
  10: '0.00%',
};

type Display = (value: number) => string | undefined;

function digitMask(mask: string): Display {
  return (value) => {
    if (!Number.isSafeInteger(value) || value < 0) return undefined;
    const digits = String(value).split('');
    const filled = mask
      .split('')
      .toReversed()
      .map((mark) => (mark === '0' ? (digits.pop() ?? '0') : mark === '#' ? (digits.pop() ?? '') : mark));
    return (digits.join('') + filled.toReversed().join('')).replace(/^\(\) /, '');
  };
}

function displayOf(code: string): Display | undefined {
  const sections = code.split(';');
  // Excel's telephone format has a short form first, under a condition.
  const format = ((code.startsWith('[<') ? sections[1] : sections[0]) ?? '')
    .replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1')
    .replace(/[_*].|["\\]/g, '')
    .trim();
  if (/^[0#() -]{2,}$/.test(format)) return digitMask(format);
  const [, before = '', digits = '', decimals = '', after = ''] =
    /^([$€£¥] ?)?([#,]*0)(?:\.(0{1,10}))?( ?[$€£¥%])?$/.exec(format) ?? [];
  if (before === '' && after === '') return undefined;
  const style = new Intl.NumberFormat('en-US', {
    useGrouping: digits.includes(','),
    minimumFractionDigits: decimals.length,
    maximumFractionDigits: decimals.length,
  });
  return (value) => (value < 0 ? undefined : before + style.format(after.endsWith('%') ? value * 100 : value) + after);
}

/** For each cell style of a workbook, how it shows a number, if that matters. */
export function displaysIn(stylesXml: string): (Display | undefined)[] {
  const codes = new Map(Object.entries(builtIn));
  for (const tag of tagsIn(stylesXml, 'numFmt')) {
    const code = attributeOf(tag, 'formatCode')?.replaceAll('&quot;', '"').replaceAll('&lt;', '<');
    codes.set(attributeOf(tag, 'numFmtId') ?? '', code?.slice(0, 255) ?? '');
  }
  const displays = new Map([...codes].map(([id, code]) => [id, displayOf(code)]));
  const cellStyles = stylesXml.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? '';
  return tagsIn(cellStyles, 'xf').map((tag) => displays.get(attributeOf(tag, 'numFmtId') ?? ''));
}
