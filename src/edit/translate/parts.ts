import type { Document } from '../../compiler/languages/documents.ts';
import type { Site } from '../../compiler/site/site.ts';
import { isObject, valueAt, type Json, type JsonPath } from '../../format/json.ts';
import { isPagePath } from '../../store/paths.ts';
import { parseText } from '../json-text.ts';

/** Where a file names a template or a shared part. */
interface PartUse {
  path: JsonPath;
  part: Document;
}

function usesIn(value: Json | undefined, path: JsonPath): JsonPath[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => usesIn(item, [...path, index]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === '$use' ? [[...path, key]] : usesIn(inner, [...path, key]),
  );
}

/** Gives the templates and shared parts that the text of a file names. */
export function createPartFinder({ pairs }: Site): (file: string, text: string) => PartUse[] {
  const parts = pairs.documents.filter(({ kind }) => kind === 'template' || kind === 'shared');
  return (file, text) => {
    const value = parseText(text);
    const use = (wanted: Document['kind'], path: JsonPath): PartUse[] =>
      parts
        .filter(({ kind, name }) => kind === wanted && name === valueAt(value, path))
        .map((part) => ({ path, part }));
    return [
      ...(isPagePath(file) ? use('template', ['template']) : []),
      ...usesIn(value, []).flatMap((path) => use('shared', path)),
    ];
  };
}
