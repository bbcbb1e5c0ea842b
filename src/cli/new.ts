import { join } from 'node:path';
import { Command } from 'commander';
import type { Template } from '../compiler/expand/template.ts';
import { planNew, requireTemplate } from '../edit/new.ts';
import { requireFreeRoute } from '../edit/plan.ts';
import { fileOfRoute } from '../format/route.ts';
import { BadCell } from '../import/cell-value.ts';
import { filledValues, slotName, type Filling } from '../import/columns.ts';
import { answerFault, parseAssignments, questionsFor, typedValue, type Question } from '../import/typed-values.ts';
import { listWords } from '../messages/suggest.ts';
import { UsageError } from '../messages/usage-error.ts';
import { carryOut, openSite, printLines, refuse, routeArgument } from './editing.ts';
import { siteOption } from './options.ts';

interface Options {
  site: string;
  set?: string[];
}

function collect(pair: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), pair];
}

async function ask(questions: readonly Question[]): Promise<Filling[]> {
  const { default: input } = await import('@inquirer/input');
  const answers: Filling[] = [];
  for (const question of questions) {
    printLines([question.help]);
    const answer = await input({
      message: `${slotName(question.path)}${question.isRequired ? '' : ' (Enter to skip)'}:`,
      validate: (text) => answerFault(question, text) ?? true,
    }).catch((error: unknown) => {
      throw error instanceof Error && error.name === 'ExitPromptError' ? new UsageError('Nothing was changed.') : error;
    });
    answers.push({ path: question.path, value: typedValue(question, answer) });
  }
  return answers;
}

async function gather(template: Template, assignments: readonly string[]): Promise<Filling[]> {
  const given = parseAssignments(template, assignments);
  const questions = questionsFor(template, given);
  const missing = questions.filter(({ isRequired }) => isRequired).map(({ path }) => `--set "${slotName(path)}=..."`);
  // A call that gives all that is needed is never held up by a question.
  if (missing.length === 0) return given;
  if (process.stdin.isTTY && process.stdout.isTTY) return [...given, ...(await ask(questions))];
  throw new UsageError(`The ${template.name} template needs more values. Add ${listWords(missing)}.`);
}

async function run(name: string, route: string, { site, set = [] }: Options): Promise<void> {
  const editable = await openSite(site);
  if (!editable) return;
  const template = requireTemplate(editable.site, name);
  requireFreeRoute(editable.site, route);
  try {
    const values = filledValues({}, template ? await gather(template, set) : []);
    const summary = `Created ${route} in ${join(site, fileOfRoute(route))}.`;
    carryOut(editable, await planNew(editable, name, route, values), site, summary);
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    printLines([error.message]);
    refuse();
  }
}

export const newPage = new Command('new')
  .description('add a page from a template')
  .argument('<template>', 'the name of a file in _templates, without .json')
  .argument('<route>', 'the address of the page, such as /locations/spring-hill', routeArgument)
  .addOption(siteOption())
  .option('--set <key=value>', 'a value for the template; repeat it for each', collect)
  .action(run);
