import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { OwnBlock } from '../blocks/catalog.ts';
import type { Factory, ViewModule } from '../blocks/view-module.ts';
import { validate } from '../compiler/validate/validate.ts';
import { isObject, own } from '../format/json.ts';
import type { BlockDefinition } from '../kit/definition.ts';
import { lineAt } from '../source/position.ts';
import type { Bundle, Order } from './bundle.ts';
import { BlockFault, type Mistake } from './fault.ts';
import { bundleNameOf, createGuard, type Guard } from './guard.ts';
import { provisionsForBlock } from './provisions.ts';

/** What a bundle exports, before anything is known of the site's code in it. */
interface Exports {
  definition: { default?: Partial<BlockDefinition> };
  view: Partial<ViewModule>;
  styles: Record<string, Record<string, unknown>>;
}

/** A mistake at the first line of the block's folder that has these words. */
function mistakeAt({ block, files }: Order, words: RegExp, message: string, hint: string | undefined): Mistake {
  const folder = block.definition.replace(/block\.ts$/, '');
  const [file = block.definition, text = ''] =
    [...files].find(([path, code]) => path.startsWith(folder) && words.test(code)) ?? [];
  return { file, line: lineAt(text, Math.max(0, text.search(words))), message, hint };
}

function exampleMistakes(order: Order, { type, schema, examples }: BlockDefinition): Mistake[] {
  const mistakes: Mistake[] = [];
  for (const name of new Set(['typical', 'minimal', ...Object.keys(examples)])) {
    const value = own(examples, name);
    const report = (words: RegExp, message: string, hint?: string): unknown =>
      mistakes.push(mistakeAt(order, words, message, hint));
    if (!value)
      report(/\bexamples\b.*[=:] *\{/, `This block has no ${name} example.`, 'Give it a typical and a minimal one.');
    else
      validate(schema, { value, origin: { file: '', path: [] } }, `the ${type} block`, ({ message, hint }) =>
        report(new RegExp(`\\b${name.replace(/\W/g, '.')}\\W?:`), `In the ${name} example: ${message}`, hint),
      );
  }
  return mistakes;
}

function shapeMistake(order: Order, { definition: { default: found }, view, styles }: Exports): Mistake | undefined {
  const { type, definition, view: viewFile } = order.block;
  if (!isObject(found?.schema) || !isObject(found.examples))
    return {
      file: definition,
      message: 'This file defines no block.',
      hint: 'End it with: export default defineBlock({ schema, examples });',
    };
  if (found.type !== type)
    return mistakeAt(
      order,
      /blockSchema\(/,
      `This schema is for "${String(found.type)}", but its folder is "${type}".`,
      'Give both the same name.',
    );
  if (!view.View)
    return {
      file: viewFile,
      message: 'This file exports no View.',
      hint: 'Write: export function View({ block, level }) { ... }',
    };
  const [file] =
    Object.entries(styles).find(([, names]) => Object.values(names).some((name) => typeof name !== 'string')) ?? [];
  return file === undefined
    ? undefined
    : { file, message: "A live view's styles may export only class names.", hint: 'Move the rest to another file.' };
}

/** The same object, with each of its functions under guard. */
function guarded<Holder extends object>(holder: Holder, file: string, guard: Guard): Holder {
  const entries = Object.entries(holder).map(([key, value]: [string, unknown]) => [
    key,
    typeof value === 'function'
      ? (...given: unknown[]): unknown => guard(file, (): unknown => Reflect.apply(value, holder, given))
      : value,
  ]);
  return Object.fromEntries(entries) as Holder;
}

/** Runs a block's bundle. Throws a `BlockFault` if it fails, or yields no sound block. */
export function evaluateBlock(order: Order, bundle: Bundle): OwnBlock {
  const { block, files } = order;
  const guard = createGuard(order, bundle);
  const { modules, closeStyles } = provisionsForBlock();
  // The bundle holds all else that it needs but Node's own modules.
  const requireOfNode = createRequire(import.meta.url);
  const exports = {} as Exports;
  guard(block.definition, () => {
    const factory = compileFunction(bundle.node, ['require', 'exports'], {
      filename: bundleNameOf(block.type),
    }) as Factory;
    factory((name): unknown => own(modules, name) ?? requireOfNode(name), exports);
  });

  const misshapen = shapeMistake(order, exports);
  const [definition, { View, needsScript }] = [
    exports.definition.default as BlockDefinition,
    exports.view as ViewModule,
  ];
  const mistakes = misshapen ? [misshapen] : guard(block.definition, () => exampleMistakes(order, definition));
  if (mistakes.length > 0) throw new BlockFault(block.type, files, mistakes);
  return {
    definition: guarded(definition, block.definition, guard),
    view: {
      View,
      ...guarded({ needsScript }, block.view, guard),
      isLive: block.isLive,
      css: closeStyles(),
      script:
        bundle.browser &&
        `export const styles=${JSON.stringify(exports.styles)};export function factory(require,exports){${bundle.browser}\n}`,
      guard: (render) => guard(block.view, render),
    },
  };
}
