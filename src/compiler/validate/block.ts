import { openingBlock } from '../../blocks/built-in-pages.ts';
import type { Catalog } from '../../blocks/catalog.ts';
import type { FieldNotes } from '../../fields/rules.ts';
import { noteFields } from '../../fields/walk.ts';
import { onOneLine } from '../../format/compact-json.ts';
import { isObject, own, type JsonObject } from '../../format/json.ts';
import type { BlockDefinition, Checker } from '../../kit/definition.ts';
import { quote } from '../../messages/phrases.ts';
import { closest, didYouMean } from '../../messages/suggest.ts';
import type { Finding, Report } from '../../source/finding.ts';
import { blame, child, entriesOf, holdsBroken, keyOrigin, nearest, type Traced } from '../../source/traced.ts';
import { checkStarterText } from './starter-text.ts';
import { validate } from './validate.ts';

function reportMissingType(block: Traced, report: Report): void {
  const example = openingBlock('Welcome');
  const stray = entriesOf(block).find(([key]) => closest(key, ['type', '$use']));
  if (stray) {
    report({
      code: 'unknown-key',
      at: keyOrigin(stray[1]),
      message: `A block has no key called ${quote(stray[0])}.`,
      hint: didYouMean(stray[0], ['type', '$use']),
    });
  } else if (isObject(block.value)) {
    report({
      code: 'missing-key',
      at: block.origin,
      message: 'This block needs a "type".',
      hint: `Add one, such as "type": ${onOneLine(example['type'] ?? '')}. The block reference lists them all.`,
    });
  } else {
    report({
      code: 'invalid-value',
      at: block.origin,
      message: 'A block should be a group of keys in { }.',
      hint: `For example ${onOneLine(example)}.`,
    });
  }
}

function definitionOf(block: Traced, { blocks, faults }: Catalog, report: Report): BlockDefinition | undefined {
  const type = child(block, 'type');
  if (block.broken || type?.broken) return undefined;
  if (!type) {
    reportMissingType(block, report);
    return undefined;
  }
  const name = typeof type.value === 'string' ? type.value : JSON.stringify(type.value);
  // A block whose code has a mistake is reported there.
  if (!blocks.has(name) && !faults.has(name))
    report({
      code: 'unknown-block',
      at: blame(type),
      message: `There is no block called ${quote(name)}.`,
      hint: didYouMean(name, [...blocks.keys()]),
    });
  return blocks.get(name);
}

function checkerFor(block: Traced, { problems = {} }: BlockDefinition, hasBranches: boolean, report: Report): Checker {
  return {
    hasBranches,
    isKnown: (path) => !holdsBroken(nearest(block, path)),
    isShared: (path) => /^_(templates|shared)\//.test(nearest(block, path).origin.file),
    isFilledIn(path) {
      const { valueOrigin, varies, via } = nearest(block, path);
      return valueOrigin !== undefined || (varies === true && via !== undefined);
    },
    report(path, { code = 'invalid-value', atPlaceholder, message, hint }) {
      const part = nearest(block, path);
      const at = atPlaceholder ? (part.via ?? part.origin) : blame(part);
      report({ code, severity: own(problems, code)?.severity ?? 'error', at, message, hint });
    },
  };
}

/** A block that fits its schema. */
export interface ValidBlock {
  traced: Traced;
  value: JsonObject;
  definition: BlockDefinition;
}

export interface CheckedBlock extends FieldNotes {
  traced: Traced;
  findings: Finding[];
  valid?: ValidBlock;
}

/** What `checkBlock` gives for a block that has passed it before. */
export function soundBlock(traced: Traced, { blocks }: Catalog): CheckedBlock {
  const value = traced.value as JsonObject;
  const definition = blocks.get(value['type'] as string);
  const valid = definition && { traced, value, definition };
  return { traced, findings: [], valid, ...noteFields(definition?.schema ?? {}, traced, () => undefined) };
}

/** `paddedCells` are those of the page's earlier blocks. */
export function checkBlock(traced: Traced, catalog: Catalog, hasBranches: boolean, paddedCells = 0): CheckedBlock {
  const findings: Finding[] = [];
  const report: Report = (finding) => findings.push(finding);
  const definition = definitionOf(traced, catalog, report);
  const fits = definition && validate(definition.schema, traced, `the ${definition.type} block`, report);
  const valid = fits ? { traced, value: traced.value as JsonObject, definition } : undefined;
  valid?.definition.check?.(valid.value, checkerFor(traced, valid.definition, hasBranches, report));
  if (definition && !definition.startsReady) checkStarterText(traced, definition, report);
  return { traced, findings, valid, ...noteFields(definition?.schema ?? {}, traced, report, paddedCells) };
}
