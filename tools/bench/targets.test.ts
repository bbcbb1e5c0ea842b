import { expect, test } from 'vitest';
import { astroIncremental } from './contenders/astro.ts';
import { checking, floor } from './contenders/mainstreet.ts';
import type { Results } from './results.ts';
import { judge } from './targets.ts';

const runs = (...times: number[]) => times.map((seconds) => ({ seconds, mebibytes: undefined }));
const verdicts = (results: Partial<Results>) =>
  judge({ sizes: [], cpuMultiplier: 4, ...results } as Results).map(({ result, isMet }) => [result, isMet]);

test('judges medians, and a tie is "at most"', () => {
  const builds = { Mainstreet: runs(9, 2, 1), Hugo: runs(1, 2), Eleventy: runs(2) };
  expect(verdicts({ sizes: [{ pages: 1000, builds }] })).toEqual([
    ['1.00× (2.0 s to 2.0 s)', true],
    ['1.33× (2.0 s to 1.5 s)', false],
  ]);
});

test('holds a large build, its memory and `check` to the peers, and sets no target against the floor', () => {
  const builds = {
    Mainstreet: [{ seconds: 5, mebibytes: 410 }],
    Hugo: [{ seconds: 10, mebibytes: 400 }],
    Astro: runs(19),
    [astroIncremental.name]: runs(16),
    [floor.name]: runs(1),
    [checking.name]: runs(3),
  };
  expect(verdicts({ sizes: [{ pages: 10_000, builds }] })).toEqual([
    ['0.50× (5.0 s to 10.0 s)', true],
    ['0.26× (5.0 s to 19.0 s)', false],
    ['0.31× (5.0 s to 16.0 s)', true],
    ['5.00× (5.0 s to 1.0 s)', undefined],
    ['1.02× (410 MiB to 400 MiB)', false],
    ['0.30× (3.0 s to 10.0 s)', false],
  ]);
});

test('holds the shop and each starter to the script budget', () => {
  const scripts = { shop: { bytes: 115_000, blockingPaint: 0 }, garden: { bytes: 116_000, blockingPaint: 1 } };
  expect(verdicts({ scripts })).toEqual([
    ['115 kB', true],
    ['116 kB', false],
    ['1', false],
  ]);
});

test('gives no verdict at another size, and no row for what was not measured', () => {
  const builds = { Mainstreet: runs(1), Hugo: runs(2) };
  expect(verdicts({ sizes: [{ pages: 5000, builds }] })).toEqual([['0.50× (1.0 s to 2.0 s)', undefined]]);
});

test('compares each visit with the better of the two Astro builds', () => {
  const visit = (largestPaint: number, clickToPaint: number) => [
    { largestPaint, clickToPaint, blockingTime: 0, scripts: { bytes: 0, blockingPaint: 0 } },
  ];
  const visits = { Mainstreet: visit(900, 100), Astro: visit(1400, 500), 'Astro, inline CSS': visit(750, 800) };
  expect(verdicts({ visits })).toEqual([
    ['1.20× (900 ms to 750 ms)', false],
    ['0.20× (100 ms to 500 ms)', true],
  ]);
});

test("compares dev's last memory with its first", () => {
  const samples = [100, 300, 120].map((kept, index) => ({ saves: index + 1, kept, resident: 0 }));
  expect(verdicts({ devMemory: { pages: 1000, samples } })).toEqual([['1.20× (120 MiB to 100 MiB)', false]]);
});
