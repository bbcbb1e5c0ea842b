import type { FieldRules } from './rules.ts';

export const anchorField: FieldRules = {
  note(traced, { anchors }) {
    if (typeof traced.value === 'string') anchors.push(traced);
  },
};
