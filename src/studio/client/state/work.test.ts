import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../tests/properties/runs.ts';
import { insertItem, moveItem, parseText, setValue } from '../../../edit/json-text.ts';
import { valueAt } from '../../../format/json.ts';
import type { Texts } from '../../protocol/calls.ts';
import { currentText, keptOf, noWork, travelled, withDisk, withEdits, withKept, withSaved, type Work } from './work.ts';

const pageText = (name: string) =>
  `{\n  // A comment\n  "title": "${name}",\n  "blocks": [\n    { "type": "a", "heading": "One", "text": "First" },\n    { "type": "a", "heading": "Two", "text": "Second" }\n  ]\n}\n`;
const files = ['a.json', 'b.json'];
const start: Texts = Object.fromEntries(files.map((file) => [file, pageText(file)]));

function typeAt(work: Work, file: string, path: (string | number)[], word: string) {
  const append = (text: string) => setValue(text, path, `${valueAt(parseText(text), path) as string} ${word}`);
  return withEdits(work, { [file]: append });
}

/** Two tabs on one folder, which follow the rules of sync.ts and of the server's save. */
function twoTabs() {
  let disk = start;
  const tabs = [0, 1].map(() => withDisk(noWork, disk));
  const refresh = (tab: number) => (tabs[tab] = withDisk(tabs[tab], disk));
  const save = (tab: number) => {
    if (Object.keys(tabs[tab].drafts).some((file) => tabs[tab].disk[file] !== disk[file])) refresh(tab);
    const { drafts, clashes } = tabs[tab];
    disk = { ...disk, ...drafts };
    tabs[tab] = { ...withSaved(tabs[tab], drafts), clashes: clashes.map((clash) => ({ ...clash, isSettled: true })) };
  };
  const reload = (tab: number) =>
    (tabs[tab] = withKept(withDisk(noWork, disk), JSON.parse(JSON.stringify(keptOf(tabs[tab])))));
  return { tabs, refresh, save, reload, disk: () => disk };
}

test('no order of edits, saves and reloads in two tabs loses a word', () => {
  const step = fc.record({
    tab: fc.nat(1),
    does: fc.constantFrom('heading', 'text', 'title', 'add', 'move', 'save', 'save', 'reload', 'refresh'),
    file: fc.constantFrom(...files),
    at: fc.nat(9),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 30 }), (steps) => {
      const { tabs, refresh, save, reload, disk } = twoTabs();
      const typed: string[] = [];
      for (const [number, { tab, does, file, at }] of steps.entries()) {
        const count = (valueAt(parseText(currentText(tabs[tab], file)), ['blocks']) as unknown[]).length;
        const word = `w${number}x`;
        const edit = (change: (text: string) => string) => (tabs[tab] = withEdits(tabs[tab], { [file]: change }));
        if (does === 'save' || does === 'reload' || does === 'refresh') ({ save, reload, refresh })[does](tab);
        else if (does === 'move') edit((text) => moveItem(text, ['blocks'], at % count, (at + 1) % count));
        else {
          typed.push(word);
          if (does === 'add')
            edit((text) => insertItem(text, ['blocks'], at % count, { type: 'a', heading: word, text: 'New' }));
          else tabs[tab] = typeAt(tabs[tab], file, does === 'title' ? [does] : ['blocks', at % count, does], word);
        }
      }
      save(0);
      save(1);
      // A word is on disk, or else in the version of a clashing field that was set aside.
      const kept = JSON.stringify([disk(), tabs.map(({ clashes }) => clashes.map(({ other }) => other))]);
      expect(typed.filter((word) => !kept.includes(word))).toEqual([]);
      for (const file of files) expect(disk()[file]).toContain('// A comment');
    }),
    runs(500),
  );
});

test('changes to different fields are joined without a clash', () => {
  const { tabs, save, disk } = twoTabs();
  tabs[0] = typeAt(tabs[0], 'a.json', ['blocks', 0, 'heading'], 'mine');
  tabs[1] = typeAt(tabs[1], 'a.json', ['blocks', 0, 'text'], 'theirs');
  tabs[1] = withEdits(tabs[1], { 'a.json': (text) => moveItem(text, ['blocks'], 0, 1) });
  save(1);
  save(0);
  expect(valueAt(parseText(disk()['a.json']), ['blocks', 1])).toEqual({
    type: 'a',
    heading: 'One mine',
    text: 'First theirs',
  });
  expect(tabs[0].clashes).toEqual([]);
});

test("undo takes back this tab's change, and leaves what the other has saved since", () => {
  const { tabs, save, refresh } = twoTabs();
  tabs[0] = typeAt(tabs[0], 'a.json', ['title'], 'mine');
  save(0);
  refresh(1);
  tabs[1] = typeAt(tabs[1], 'a.json', ['blocks', 1, 'text'], 'theirs');
  save(1);
  refresh(0);
  expect(currentText(travelled(tabs[0], 'past'), 'a.json')).toBe(pageText('a.json').replace('Second', 'Second theirs'));
});
