import { UsageError } from '../../messages/usage-error.ts';

const time = String.raw`(?:(\d+):)?(\d\d):(\d\d)[,.](\d{1,3})`;
const timing = new RegExp(String.raw`^[ \t]*${time}[ \t]*-->[ \t]*${time}`, 'gm');

function stamp([hours = '0', minutes, seconds, fraction = '']: (string | undefined)[]): string {
  return `${hours.padStart(2, '0')}:${minutes}:${seconds}.${fraction.padEnd(3, '0')}`;
}

/** Captions as browsers read them. Most programs save SRT, which differs in its heading and its commas. */
export function asWebVtt(text: string): string {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join('\n');
  if (lines.search(timing) === -1)
    throw new UsageError('This file has no captions with their times. Save them as WebVTT or SRT, and try again.');
  const cues = lines.replace(
    timing,
    (_, ...parts: (string | undefined)[]) => `${stamp(parts.slice(0, 4))} --> ${stamp(parts.slice(4, 8))}`,
  );
  return `${/^WEBVTT\b/.test(cues) ? '' : 'WEBVTT\n\n'}${cues}\n`;
}
