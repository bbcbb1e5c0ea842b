import { limits } from '../../format/limits.ts';
import { placeholderSyntax } from '../../format/placeholder-syntax.ts';
import { quote } from '../../messages/phrases.ts';
import type { Origin } from '../../source/finding.ts';
import { standingAt, type Piece, type Traced } from '../../source/traced.ts';
import { brokenValue, tooLarge, type Scope, type Segment } from './scope.ts';

function lookUp(name: string, at: Origin, scope: Scope): Traced | undefined {
  if (name.startsWith('site.')) return scope.site(name.slice('site.'.length), at, scope.report);
  if (scope.param) return scope.param(name, at, scope.report);
  scope.report({
    code: 'unknown-placeholder',
    at,
    subject: `{{${name}}}`,
    message: `{{${name}}} has no value here: only a template can use its own parameters.`,
    hint: 'Write the words themselves, or use a site value such as {{site.name}}.',
  });
  return brokenValue(at);
}

function withinSentence(name: string, found: Traced | undefined, at: Origin, scope: Scope): Traced {
  const subject = `{{${name}}}`;
  const cause = name.startsWith('site.') ? name : undefined;
  if (found?.broken || typeof found?.value === 'string' || typeof found?.value === 'number') return found;
  if (found) {
    scope.report({
      code: 'invalid-value',
      detail: { rule: 'inSentence' },
      at,
      subject,
      cause,
      message: `${subject} is not text or a number, so it cannot stand inside a sentence.`,
      hint: 'Use it as a whole value, or name one of its parts.',
    });
  } else {
    const hint = cause
      ? 'Add it to _site.json.'
      : `Give ${quote(name)} a default, or add "when": ${quote(name)} to this block or item.`;
    scope.report({
      code: 'missing-value',
      at,
      subject,
      cause,
      message: `This sentence needs ${subject}, which has no value${scope.page && !cause ? ` in ${scope.page}` : ''}.`,
      hint,
    });
  }
  return brokenValue(at);
}

function checkEmpty(name: string, found: Traced | undefined, scope: Scope): void {
  if (!name.startsWith('site.') || typeof found?.value !== 'string' || found.broken || found.value.trim() !== '')
    return;
  scope.report({
    code: 'empty-value',
    at: found.origin,
    message: `This is empty, so it leaves a gap wherever {{${name}}} stands.`,
    hint: 'Fill it in, or reword the texts that use it.',
  });
}

/** Warns of {city} for {{city}}, which would be published as it stands. */
export function checkSingleBraces(text: string, at: Origin, scope: Scope): void {
  // A template's text is looked at once, when it is checked by itself.
  if (scope.page !== undefined) return;
  for (const [subject, name = ''] of text.matchAll(/(?<!\{)\{([A-Za-z][\w.-]*)\}(?!\})/g)) {
    let isKnown = true;
    lookUp(name, at, { ...scope, report: () => (isKnown = false) });
    if (!isKnown) continue;
    const message = `${subject} will be shown as it is typed.`;
    scope.report({ code: 'single-braces', at, subject, message, hint: `Did you mean {${subject}}?` });
  }
}

function segmentsOf(text: string, origin: Origin): Segment[] {
  const segments: Segment[] = [];
  const addWords = (words: string): unknown => words && segments.push({ text: words, plain: false, origin });
  let position = 0;
  for (const { 0: written, 1: name, index } of text.matchAll(placeholderSyntax)) {
    addWords(text.slice(position, index));
    position = index + written.length;
    if (name === undefined) addWords('{{');
    if (written !== '{{{{') segments.push(name ?? null);
  }
  addWords(text.slice(position));
  return segments;
}

/** Fills the placeholders of a string. What has been substituted is not scanned again. */
export function substitute(text: string, origin: Origin, scope: Scope): Traced | undefined {
  const segments = scope.memo?.sentences.get(origin) ?? segmentsOf(text, origin);
  scope.memo?.sentences.set(origin, segments);
  const pieces: Piece[] = [];
  let [length, broken, varies] = [0, false, false];
  let valueOrigin: Origin | undefined;
  for (const segment of segments) {
    if (segment === null) {
      scope.report({
        code: 'unknown-placeholder',
        at: origin,
        subject: '{{',
        message: 'This {{ does not start a complete placeholder.',
        hint: 'Write it like {{site.name}}, or write {{{{ to show two braces.',
      });
      broken = true;
      continue;
    }
    if (typeof segment !== 'string') {
      pieces.push(segment);
      continue;
    }
    const found = lookUp(segment, origin, scope);
    checkEmpty(segment, found, scope);
    if (segments.length === 1) return found && standingAt(found, origin);
    const part = withinSentence(segment, found, origin, scope);
    const partText = typeof part.value === 'number' ? String(part.value) : (part.value as string);
    length += part.broken ? 0 : partText.length;
    if (length > limits.expandedSize) return tooLarge(length, origin, scope);
    if (part.broken) broken = true;
    else if (part.pieces && !part.plain) for (const piece of part.pieces) pieces.push(piece);
    else if (partText !== '') pieces.push({ text: partText, plain: part.plain === true, origin: part.origin });
    varies ||= part.varies === true;
    valueOrigin ??= part.varies && part.origin.file !== origin.file ? part.origin : part.valueOrigin;
  }
  const value = pieces.map((piece) => piece.text).join('');
  // A list that grew by pushing has room to spare, and every page keeps its own.
  return { value, origin, pieces: pieces.slice(), valueOrigin, broken, varies, size: value.length };
}
