import { expect, test } from 'vitest';
import { completeTheme, themeCss } from './tokens.ts';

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
