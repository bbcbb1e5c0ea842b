import { InputRule, inputRules, textblockTypeInputRule, wrappingInputRule } from 'prosemirror-inputrules';
import type { MarkType, Schema } from 'prosemirror-model';
import type { Plugin } from 'prosemirror-state';

/** The pattern captures the opening signs and the words, and ends with the same signs. */
function markRule(pattern: RegExp, type: MarkType): InputRule {
  return new InputRule(
    pattern,
    ({ tr }, [, signs = '', words = ''], start, end) => {
      const [from, to] = [start + signs.length, start + signs.length + words.length];
      // The words have yet to reach the document if they came all at once, as from dictation.
      if (to > end) return null;
      return tr.addMark(from, to, type.create()).delete(to, end).delete(start, from).removeStoredMark(type);
    },
    { inCodeMark: false },
  );
}

/** What people type out of habit becomes what they meant. Backspace takes it back. */
export function inputRulesFor({ nodes, marks }: Schema): Plugin {
  const { bullet_list: bullets, ordered_list: numbers, heading, blockquote, code_block: codeBlock } = nodes;
  const { strong, em, code } = marks;
  const rules = [
    // A space before the closing signs is a common slip.
    strong && markRule(/(?<!\*)(\*\*)([^\s*][^*]*)\*\*$/, strong),
    em && markRule(/(?<![*\p{L}\d])(\*)([^\s*](?:[^*]*[^\s*])?)\*$/u, em),
    code && markRule(/(?<!`)(`)([^`]+)`$/, code),
    bullets && wrappingInputRule(/^[-*•]\s$/, bullets),
    numbers &&
      wrappingInputRule(
        /^(\d{1,2})[.)]\s$/,
        numbers,
        ([, order]) => ({ order: Number(order) }),
        ([, order], list) => list.childCount + Number(list.attrs['order']) === Number(order),
      ),
    heading &&
      textblockTypeInputRule(/^(#{1,4})\s$/, heading, ([, signs = '']) => ({ depth: Math.max(2, signs.length) })),
    blockquote && wrappingInputRule(/^>\s$/, blockquote),
    codeBlock && textblockTypeInputRule(/^```$/, codeBlock),
  ];
  return inputRules({ rules: rules.filter((rule) => rule !== undefined) });
}
