import { getContrast } from 'color2k';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../tests/properties/runs.ts';
import { colorKeys, type OwnTheme } from '../format/theme.ts';
import { unreadableColors } from './contrast.ts';
import { completeTheme } from './palette.ts';
import { themeCss } from './tokens.ts';

const color = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const scheme = fc.constantFrom('light', 'dark');

/** The lowest contrast of any words on any background, read from the published CSS. */
function lowestContrast(own: OwnTheme) {
  const tones = [...themeCss(completeTheme(own), '/font').matchAll(/\[data-tone[^{]*\{([^}]*)/g)];
  expect(tones).toHaveLength(3);
  const contrasts = tones.flatMap(([, rules]) => {
    const of = Object.fromEntries([...rules.matchAll(/--([\w-]+):([^;]+)/g)].map(([, name, value]) => [name, value]));
    const pairs = ['head', 'body', 'accent'].flatMap((words) =>
      ['bg', 'sheet', 'panel', 'tint'].map((behind) => [words, behind]),
    );
    return [...pairs, ['button-text', 'button']].map(([words, behind]) => getContrast(of[words], of[behind]));
  });
  return Math.min(...contrasts);
}

test('any brand colour yields AA contrast, or a warning whose nearest colour does', () => {
  fc.assert(
    fc.property(color, scheme, (brand, chosen) => {
      const own = { brand, scheme: chosen };
      const warnings = unreadableColors(own);
      expect(warnings.map(({ key }) => key)).toEqual(lowestContrast(own) < 4.5 ? ['brand'] : []);
      expect(lowestContrast({ ...own, brand: warnings[0]?.nearest ?? brand })).toBeGreaterThanOrEqual(4.5);
    }),
    runs(300),
  );
});

test('on dark pages every brand colour can be read', () => {
  fc.assert(
    fc.property(color, (brand) => lowestContrast({ brand, scheme: 'dark' }) >= 4.5),
    runs(300),
  );
});

test('any set of own colours yields AA contrast or a warning', () => {
  const colors = fc.record(Object.fromEntries(colorKeys.map((key) => [key, color])), { requiredKeys: [] });
  fc.assert(
    fc.property(colors, scheme, (given, chosen) => {
      const own = { ...given, scheme: chosen };
      expect(unreadableColors(own).length > 0).toBe(lowestContrast(own) < 4.5);
    }),
    runs(100),
  );
});

test.each(['light', 'dark'] as const)('the usual %s theme needs no warning', (chosen) => {
  expect(lowestContrast({ scheme: chosen })).toBeGreaterThanOrEqual(4.5);
});

test('a pale ink is not blamed on the colours that stand on it', () => {
  const own = { ink: '#f4c2d0', brand: '#0f766e', brandOnInk: '#5eead4', paper: '#f8f5ef' };
  expect(unreadableColors(own).map(({ key }) => key)).toContain('ink');
  expect(unreadableColors(own).map(({ key }) => key)).not.toContain('brand');
});
