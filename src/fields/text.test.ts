import { expect, test } from 'vitest';
import { publishFiles } from '../../tests/support/compile.ts';
import { minimalSettings, page } from '../../tests/support/folders.ts';
import { createEntryMaker } from '../publish/search/entries.ts';
import { createPageReader } from '../publish/search/reading.ts';

async function answered(answer: string) {
  const { site, read } = await publishFiles({
    '_site.json': { ...minimalSettings, values: { lines: 'Mill Lane\nLee' } },
    'index.json': page([
      { type: 'hero', heading: 'Welcome' },
      { type: 'faq', items: [{ question: 'What do I bring?', answer }] },
    ]),
  });
  return { site, html: await read('index.html') };
}

test.each([
  ['One\nTwo\nThree', '<p>One<br>Two<br>Three</p>'],
  ['{{site.values.lines}}', '<p>Mill Lane<br>Lee</p>'],
  ['Bring:\n- a charger\n- the **disc**', '<p>Bring:</p><ul><li>a charger</li><li>the <strong>disc</strong></li></ul>'],
  ['3. Call\n4. Come', '<ol start="3"><li>Call</li><li>Come</li></ol>'],
  ['- a charger\n', '<ul><li>a charger</li></ul>'],
  ['- The *owner*', '<p>- The <em>owner</em></p>'],
  ['1. Call us', '<p>1. Call us</p>'],
])('the body text %j is published as %s', async (answer, html) => {
  expect((await answered(answer)).html).toContain(html);
});

test('search and structured data keep the words of lines and items apart', async () => {
  const { site, html } = await answered('Bring\nthese\n- charger\n  - cable\n- disc');
  expect(html).toMatch(/"text":"Bring these charger cable +disc"/);
  const shown = site.open(site.pages[0]);
  const [, question] = createEntryMaker('price')(shown, createPageReader(site.source)(shown));
  expect(question?.entry.lines).toEqual(['Bring these', 'charger', 'cable', 'disc']);
});
