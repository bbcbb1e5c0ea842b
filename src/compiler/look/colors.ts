import type { Finding } from '../../source/finding.ts';
import { blame, nearest } from '../../source/traced.ts';
import { unreadableColors } from '../../theme/contrast.ts';
import type { Context } from '../read/context.ts';

export function colorWarnings({ settings: { theme = {} }, traced }: Context): Finding[] {
  return unreadableColors(theme).map(({ key, what, contrast, nearest: suggestion }) => {
    const keeping = key === 'brand' && !theme.action ? ` To keep ${theme.brand} for buttons, give it as "action".` : '';
    return {
      code: 'unreadable-colour',
      at: blame(nearest(traced, ['theme', key])),
      detail: { suggestion },
      message: `${what} are hard to read with this "${key}": their contrast is ${Math.floor(contrast * 10) / 10}:1, and should be 4.5:1.`,
      hint: suggestion
        ? `The nearest readable colour is ${suggestion}.${keeping}`
        : 'Remove it, and a readable one is derived.',
    };
  });
}
