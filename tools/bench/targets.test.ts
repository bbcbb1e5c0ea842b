import { expect, test } from 'vitest';
import type { Results } from './results.ts';
import { judge } from './targets.ts';

const runs = (...times: number[]) => times.map((seconds) => ({ seconds, mebibytes: undefined }));
const verdicts = (results: Partial<Results>) =>
  judge({ sizes: [], cpuMultiplier: 4, ...results } as Results).map(({ result, isMet }) => [result, isMet]);

test('judges medians, and a tie is not "under"', () => {
  const builds = { Mainstreet: runs(9, 2, 1), Astro: runs(4, 6), Eleventy: runs(2) };
  expect(verdicts({ sizes: [{ pages: 1000, builds }] })).toEqual([
    ['0.40× (2.0 s to 5.0 s)', true],
    ['1.00× (2.0 s to 2.0 s)', false],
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
