import { expect, test } from 'vitest';
import { makeSite, page } from '../../../../tests/support/folders.ts';
import { builtInCatalog } from '../../../blocks/catalog.ts';
import { compile } from '../../../compiler/compile.ts';
import { readSite } from '../../../store/site-source.ts';
import { withoutAnchors } from './sound-copy.ts';

test('questions with anchors can stand beside their copy', async () => {
  const block = { type: 'faq', id: 'help', items: [{ id: 'cost', question: 'How much?', answer: 'Little.' }] };
  const copy = withoutAnchors(block, builtInCatalog.blocks.get('faq').schema);
  expect(copy).toEqual({ type: 'faq', items: [{ question: 'How much?', answer: 'Little.' }] });
  const { problems } = await compile(readSite(makeSite({ 'index.json': page([block, copy]) })));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});
