import { cleanText } from './grid.ts';
import { visitXml, type XmlVisitor } from './xml.ts';

/** A workbook writes a character that XML cannot hold as _x000D_. */
export function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Gathers the value of each element of this name: all its runs of text, but no formula or guide to pronunciation. */
export function valuesOf(element: string, onValue: (value: string) => void): Required<XmlVisitor> {
  let value = '';
  let isValue = false;
  let isPhonetic = false;
  return {
    open: (name) => {
      if (name === element) value = '';
      if (name === 'rPh') isPhonetic = true;
      isValue = (name === 'v' || name === 't') && !isPhonetic;
      // An inline string outranks a value stored beside it.
      if (name === 'is') value = '';
    },
    text: (text) => {
      if (isValue) value += text;
    },
    close: (name) => {
      isValue = false;
      if (name === 'rPh') isPhonetic = false;
      if (name === element) onValue(value);
    },
  };
}

export function sharedStringsIn(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  const visitor = valuesOf('si', (text) => strings.push(text && cleanText(unescaped(text))));
  if (part) visitXml(part, visitor);
  return strings;
}
