import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';

test('its contents link to its top headings, and a repeated heading gets an anchor of its own', async () => {
  const paragraphs = ['## Care', '#### Chains', '## Care'];
  const { values } = await shown({ type: 'prose', showContents: true, paragraphs });
  expect(values('nav a', 'href')).toEqual(['#care', '#care-2']);
  expect(values('h3', 'id')).toEqual(['chains']);
});
