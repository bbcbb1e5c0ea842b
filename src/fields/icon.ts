import { quote } from '../messages/phrases.ts';
import { didYouMean } from '../messages/suggest.ts';
import { blame } from '../source/traced.ts';
import { iconNames, iconShapes, isIcon } from './icon-set.ts';
import type { FieldRules } from './rules.ts';

export const iconField: FieldRules = {
  note(traced, _, report) {
    const { value } = traced;
    if (typeof value !== 'string' || isIcon(value)) return;
    report({
      code: 'unknown-icon',
      at: blame(traced),
      message: `There is no icon called ${quote(value)}.`,
      hint: didYouMean(value, iconNames(), 'The names are listed at https://lucide.dev/icons.'),
    });
  },
  resolve: ({ value }) => iconShapes(value as string),
};
