import { isObject, type Json } from '../../format/json.ts';
import type { Finding } from '../../source/finding.ts';
import { child, partsOf, type Traced } from '../../source/traced.ts';

export function isSample(value: unknown): boolean {
  return isObject(value) && value['sample'] === true;
}

function holdsSample(value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return isSample(value) || (Array.isArray(value) ? value : Object.values(value)).some(holdsSample);
}

/** What --launch says about the samples in a block. */
export function samplesIn(traced: Traced): Finding[] {
  if (!holdsSample(traced.value)) return [];
  const mark = isSample(traced.value) ? child(traced, 'sample') : undefined;
  if (!mark) return partsOf(traced).flatMap(samplesIn);
  const type = child(traced, 'type')?.value;
  return [
    {
      code: 'sample-content',
      at: { ...mark.origin, onKey: true },
      message: `This ${typeof type === 'string' ? `${type} block` : 'item'} is a sample.`,
      hint: 'Replace it with the real thing and remove "sample", or delete it.',
    },
  ];
}
