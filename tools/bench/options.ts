import { Command, InvalidArgumentError } from 'commander';

const parts = ['build', 'growth', 'lists', 'branches', 'dev', 'studio', 'memory', 'browser', 'lighthouse'] as const;
const peers = ['astro', 'next', 'eleventy', 'hugo'] as const;

interface Options {
  parts: (typeof parts)[number][];
  peers: (typeof peers)[number][];
  sizes: number[];
  nextUpTo: number;
  runs?: number;
  cpu: number;
}

function namesAmong(known: readonly string[]): (text: string) => string[] {
  return (text) => {
    const names = text === 'none' ? [] : [...new Set(text.split(','))];
    if (names.every((name) => known.includes(name))) return names;
    throw new InvalidArgumentError(`Choose among ${known.join(', ')}, with commas between, or say none.`);
  };
}

function wholeNumber(text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
}

function sizes(text: string): number[] {
  // Each page links to four others.
  return [...new Set(text.split(',').map((size) => wholeNumber(size, 5, 100_000)))].toSorted((a, b) => a - b);
}

export function readOptions(): Options {
  return new Command('npm run bench --')
    .description('Measures Mainstreet against its peers. docs/performance.md has the method.')
    .option('--parts <names>', 'what to measure', namesAmong(parts), [...parts])
    .option('--peers <names>', 'what to compare with, or none', namesAmong(peers), [...peers])
    .option(
      '--sizes <pages>',
      'the sizes of site to build; dev uses the largest and memory the smallest',
      sizes,
      [1000, 10_000],
    )
    .option('--next-up-to <pages>', 'the largest site that Next builds', (text) => wholeNumber(text, 0, 100_000), 1000)
    .option('--runs <count>', 'runs of everything, in place of the usual counts', (text) => wholeNumber(text, 1, 100))
    .option(
      '--cpu <multiplier>',
      'how many times to slow the CPU in the browser',
      (text) => wholeNumber(text, 1, 20),
      4,
    )
    .parse()
    .opts<Options>();
}
