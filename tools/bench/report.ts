import { median, type Results } from './results.ts';
import { judge, kilobytes, mebibytes, milliseconds, seconds, whole } from './targets.ts';

function table(headings: string[], rows: string[][]): string[] {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return rows.length > 0 ? [lines.join('\n')] : [];
}

function targetTable(results: Results): string[] {
  const rows = judge(results).map(({ measure, result, target, isMet }) => {
    const verdict =
      target === 'none' ? '' : isMet === undefined ? 'not judged at this setting' : isMet ? 'met' : '**missed**';
    return [measure, result, target, verdict];
  });
  return table(['Measure', 'Result', 'Target', 'Verdict'], rows);
}

function buildTable({ sizes, branches }: Results): string[] {
  const rows = [...sizes, ...(branches ? [branches] : [])].flatMap(({ pages, builds = {} }) =>
    Object.entries(builds).map(([name, runs]) => {
      const times = runs.map((run) => run.seconds);
      const memory = median(runs, (run) => run.mebibytes);
      return [
        name,
        builds === branches?.builds ? `${whole(pages)} branches` : whole(pages),
        seconds(median(times, Number)),
        runs.length > 1 ? `${runs.length} (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})` : '1',
        Number.isNaN(memory) ? 'not measured' : mebibytes(memory),
      ];
    }),
  );
  return table(['Build', 'Pages', 'Median', 'Runs', 'Peak memory'], rows);
}

function visitTable({ visits = {} }: Results): string[] {
  const rows = Object.entries(visits).map(([name, runs]) => [
    name,
    ...(['largestPaint', 'blockingTime', 'clickToPaint'] as const).map((key) =>
      milliseconds(median(runs, (run) => run[key])),
    ),
    kilobytes(median(runs, (run) => run.scripts.bytes)),
    String(runs.length),
  ]);
  return table(['Visit', 'Largest paint', 'Blocking time', 'Click to next page', 'JavaScript, gzip', 'Runs'], rows);
}

function circumstances({ date, hardware, load, versions, cpuMultiplier, dev, lighthouse = {} }: Results): string {
  const [audits] = Object.values(lighthouse);
  return [
    `Measured on ${date.slice(0, 10)}: ${hardware}, load ${load.toFixed(1)} at the start.`,
    `${Object.entries(versions)
      .map((entry) => entry.join(' '))
      .join(', ')}.`,
    `Throttled rows slow the CPU ${cpuMultiplier} times.`,
    dev && `Saves timed: ${dev.saveMilliseconds.length}; \`dev\` started in ${seconds(dev.startMilliseconds / 1000)}.`,
    audits &&
      `Lighthouse runs for each page: ${audits.length}; it rates this machine at ${whole(median(audits, (audit) => audit.benchmarkIndex))}.`,
    audits && 'Its scores are performance / accessibility / best practices / SEO.',
  ]
    .filter(Boolean)
    .join('\n');
}

/** The results as Markdown, ready for docs/performance.md. */
export function report(results: Results): string {
  return [...targetTable(results), ...buildTable(results), ...visitTable(results), circumstances(results)].join('\n\n');
}
