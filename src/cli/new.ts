import { join } from 'node:path';
import { Command } from 'commander';
import type { Template } from '../compiler/expand/template.ts';
import type { Site } from '../compiler/site/site.ts';
import { describeTown, findTowns, gazetteerCredit, type Town } from '../edit/gazetteer.ts';
import { planNew, requireTemplate } from '../edit/new.ts';
import { placeParams, townValues } from '../edit/place.ts';
import { requireFreeRoute } from '../edit/plan.ts';
import { valueAt } from '../format/json.ts';
import { fileOfRoute } from '../format/route.ts';
import { BadCell } from '../import/cell-value.ts';
import { filledValues, slotName, type Filling } from '../import/columns.ts';
import { answerFault, parseAssignments, questionsFor, typedValue } from '../import/typed-values.ts';
import { listWords } from '../messages/phrases.ts';
import { UsageError } from '../messages/usage-error.ts';
import { carryOut, openSite, printLines, refuse, routeArgument } from './editing.ts';
import { siteOption } from './options.ts';
import { isTerminal, prompt } from './prompt.ts';

interface Options {
  site: string;
  set?: string[];
}

function collect(pair: string, earlier: readonly string[] | undefined): string[] {
  return [...(earlier ?? []), pair];
}

/** The towns that the page may be about, if its template takes coordinates and it has none. */
function likelyTowns(site: Site, template: Template, given: readonly Filling[]): Town[] {
  const { name, latitude, longitude } = placeParams(template);
  const values = filledValues({}, given);
  const typed = name && valueAt(values, name);
  const lacks = latitude && longitude && (valueAt(values, latitude) ?? valueAt(values, longitude)) === undefined;
  return lacks && typeof typed === 'string' ? findTowns(typed, site.context.settings.address) : [];
}

function notYetGiven(fillings: readonly Filling[], given: readonly Filling[]): Filling[] {
  return fillings.filter(({ path }) => valueAt(filledValues({}, given), path) === undefined);
}

async function offerTowns(template: Template, towns: readonly Town[]): Promise<Filling[]> {
  printLines([...towns.map((town, index) => `  ${index + 1}. ${describeTown(town)}`), gazetteerCredit]);
  const townAt = (text: string): Town | undefined => towns[Number(text) - 1];
  const answer = await prompt('Use the coordinates of number (Enter to skip):', (text) =>
    text.trim() === '' || townAt(text) ? undefined : 'Type one of the numbers above.',
  );
  const town = townAt(answer);
  return town ? townValues(template, town) : [];
}

/** Asks for what is missing, and offers coordinates as soon as the place has a name. */
async function interview(site: Site, template: Template, given: readonly Filling[]): Promise<Filling[]> {
  const answers = [...given];
  let hasOffered = false;
  for (;;) {
    const towns: Town[] = hasOffered ? [] : likelyTowns(site, template, answers);
    hasOffered ||= towns.length > 0;
    if (towns.length > 0) answers.push(...notYetGiven(await offerTowns(template, towns), answers));
    const [question] = questionsFor(template, answers);
    if (!question) return answers;
    printLines([question.help]);
    const message = `${slotName(question.path)}${question.isRequired ? '' : ' (Enter to skip)'}:`;
    const answer = await prompt(message, (text) => answerFault(question, text));
    answers.push({ path: question.path, value: typedValue(question, answer) });
  }
}

function suggestion(site: Site, template: Template, given: readonly Filling[], advice: string): string[] {
  const [town] = likelyTowns(site, template, given);
  if (!town) return [];
  const values = notYetGiven(townValues(template, town), given).map(
    ({ path, value }) => `"${slotName(path)}": ${JSON.stringify(value)}`,
  );
  return [`If this is ${describeTown(town)}, ${advice} ${values.join(', ')}.`, gazetteerCredit];
}

interface Gathered {
  fillings: Filling[];
  /** To print once the page is made. */
  hints: string[];
}

async function gather(site: Site, template: Template, assignments: readonly string[]): Promise<Gathered> {
  const given = parseAssignments(template, assignments);
  const missing = questionsFor(template, given)
    .filter(({ isRequired }) => isRequired)
    .map(({ path }) => `--set "${slotName(path)}=..."`);
  // A call that gives all that is needed is never held up by a question.
  if (missing.length === 0) return { fillings: given, hints: suggestion(site, template, given, 'add to its values') };
  if (isTerminal()) return { fillings: await interview(site, template, given), hints: [] };
  const needs = `The ${template.name} template needs more values. Add ${listWords(missing)}.`;
  throw new UsageError([needs, ...suggestion(site, template, given, 'its values are')].join(' '));
}

async function run(name: string, route: string, { site, set = [] }: Options): Promise<void> {
  const editable = await openSite(site);
  if (!editable) return;
  const template = requireTemplate(editable.site, name);
  requireFreeRoute(editable.site, route);
  try {
    const { fillings, hints } = template ? await gather(editable.site, template, set) : { fillings: [], hints: [] };
    const summary = `Created ${route} in ${join(site, fileOfRoute(route))}.`;
    const plan = await planNew(editable, name, route, filledValues({}, fillings));
    carryOut(editable, { ...plan, notes: [...plan.notes, ...hints] }, site, summary);
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    printLines([error.message]);
    refuse();
  }
}

export const newPage = new Command('new')
  .description('add a page from a template')
  .argument('<template>', 'the name of a file in _templates, without .json')
  .argument('<route>', 'the address of the page, such as /locations/new-town', routeArgument)
  .addOption(siteOption())
  .option('--set <key=value>', 'a value for the template; repeat it for each', collect)
  .action(run);
