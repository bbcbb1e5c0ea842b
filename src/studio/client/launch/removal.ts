import type { JsonPath } from '../../../format/json.ts';
import { announce, remove } from '../state/edits.ts';

export function removePart(file: string, path: JsonPath, name: string): void {
  remove(file, path);
  announce(`Removed ${name}.`);
}
