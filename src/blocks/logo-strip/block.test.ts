import { expect, test } from 'vitest';
import { picture, shown } from '../../../tests/support/blocks.ts';

test('a logo that links is named by its title, and one without a picture is its name', async () => {
  const items = [{ title: 'Acme', image: picture, href: 'https://acme.test' }, { title: 'Bolt' }];
  const { values, text } = await shown({ type: 'logo-strip', items });
  expect(values('a', 'aria-label')).toEqual(['Acme']);
  expect(text).toBe('Bolt');
});
