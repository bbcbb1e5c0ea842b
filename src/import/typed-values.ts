import { isRequired, type Template } from '../compiler/expand/template.ts';
import { validateValues } from '../compiler/validate/validate.ts';
import { pathsOverlap, type Json } from '../format/json.ts';
import { quote } from '../messages/phrases.ts';
import { didYouMean } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { BadCell, cellValue } from './cell-value.ts';
import { requiredParts, slotName, slotOf, type Filling, type Slot } from './columns.ts';
import { cleanText } from './sheet/grid.ts';

// Values typed on the command line. They are named and read as a spreadsheet's are.

interface Question extends Slot {
  help: string;
  isRequired: boolean;
}

export function typedValue({ path, schema }: Slot, typed: string): Json | undefined {
  const text = cleanText(typed);
  try {
    return text === '' ? undefined : cellValue(text, schema, { trustsPoint: true });
  } catch (error) {
    throw error instanceof BadCell ? new BadCell(`${quote(slotName(path))} ${error.message}`) : error;
  }
}

/** Reads pairs such as "city=Spring Hill". */
export function parseAssignments(template: Template, assignments: readonly string[]): Filling[] {
  const fillings: Filling[] = [];
  for (const assignment of assignments) {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    if (name === undefined) throw new UsageError(`${quote(assignment)} should be written like --set "key=value".`);
    const slot = slotOf(template, name);
    if (!slot) {
      const hint = didYouMean(name, Object.keys(template.params));
      throw new UsageError(`The ${template.name} template has no parameter called ${quote(name)}. ${hint}`);
    }
    if (fillings.some(({ path }) => pathsOverlap(path, slot.path)))
      throw new UsageError(`${quote(name)} is set twice.`);
    fillings.push({ path: slot.path, value: typedValue(slot, text) });
  }
  return fillings.filter(({ value }) => value !== undefined);
}

/** What is left to ask: the values that a template needs, then those that it advises. */
export function questionsFor(template: Template, given: readonly Filling[]): Question[] {
  return Object.entries(template.params)
    .filter(([, param]) => isRequired(param) || param.advice !== undefined)
    .flatMap(([key, param]) =>
      requiredParts({ path: [key], schema: param }).map((slot) => ({
        ...slot,
        help: slot.schema.description ?? param.advice ?? '',
        isRequired: isRequired(param),
      })),
    )
    .filter(({ path }) => !given.some((filling) => pathsOverlap(filling.path, path)))
    .toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired));
}

/** What is wrong with an answer, so that it can be typed again before the next question. */
export function answerFault(question: Question, typed: string): string | undefined {
  try {
    const value = typedValue(question, typed);
    if (value === undefined) return question.isRequired ? 'The template needs this.' : undefined;
    const messages: string[] = [];
    const origin = { file: '', path: [] };
    validateValues(question.schema, { value, origin }, 'this', ({ message }) => messages.push(message));
    return messages[0];
  } catch (error) {
    if (error instanceof BadCell) return error.message;
    throw error;
  }
}
