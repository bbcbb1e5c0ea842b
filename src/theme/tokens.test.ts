import { expect, test } from 'vitest';
import { completeTheme } from './palette.ts';
import { themeCss, toolCss } from './tokens.ts';

test('the pale colours follow the brand colour unless they are given', () => {
  expect(completeTheme({ brand: '#800000' })).toMatchObject({ brandOnInk: '#cc9999', brandTint: '#f2e6e6' });
  expect(completeTheme({ brand: '#800000', brandTint: '#ffffff' }).brandTint).toBe('#ffffff');
});

test('the words on the main button are dark on a light colour and white on a dark one', () => {
  expect(themeCss(completeTheme({ ink: '#111111', action: '#ffd166' }), '/font')).toContain('--action-text:#111111');
  expect(themeCss(completeTheme({ ink: '#111111', action: '#7c2d12' }), '/font')).toContain('--action-text:#fff');
});

test('a theme with another heading font does not load the built-in one', () => {
  expect(themeCss(completeTheme(), '/font')).toContain('url("/font")');
  expect(themeCss(completeTheme({ headingFont: 'serif' }), '/font')).not.toContain('/font');
});

test.each([
  ['#191c29', '#a3a4a9 #e8e8ea #12141e #cfcfd2 #3e404b #676972 #7a7b83'],
  ['#800000', '#cc9999 #f2e6e6 #5c0000 #e4c9c9 #942929 #ab5757 #b56b6b'],
  ['#0A7F55', '#9dccbb #e7f2ee #075b3d #cce4db #319370 #5dab8f #71b59c'],
  ['#ffffff', '#ffffff #ffffff #b8b8b8 #ffffff #ffffff #ffffff #ffffff'],
  ['#000000', '#999999 #e6e6e6 #000000 #c9c9c9 #292929 #575757 #6b6b6b'],
])('the colours derived from %s keep their published values', (color, values) => {
  const css = themeCss(completeTheme({ ink: color, text: color, brand: color }), '/font');
  const names = ['brand-on-ink', 'brand-tint', 'ink-deep', 'text-on-ink', 'line-on-ink', 'control', 'control-on-ink'];
  expect(names.map((name) => new RegExp(`--${name}:(#\\w+)`).exec(css)?.[1]).join(' ')).toBe(values);
});

test('the better contrast wins even when the two agree to two decimal places', () => {
  expect(themeCss(completeTheme({ ink: '#191c29', action: '#fa0706' }), '/font')).toContain('--action-text:#fff');
});

test('the studio stays light and readable whatever the theme', () => {
  expect(toolCss({ scheme: 'dark', corners: 'soft', brand: '#ffd400' }, '/font')).toBe(
    themeCss(completeTheme({ brand: '#806a00' }), '/font'),
  );
});
