import { createScanner } from 'jsonc-parser';
import { quote } from '../messages/phrases.ts';
import { lineAt } from './position.ts';

interface SyntaxFault {
  offset: number;
  message: string;
  hint: string;
}

interface Token {
  offset: number;
  text: string;
}

function tokensBefore(text: string, end: number): Token[] {
  const scanner = createScanner(text, true);
  const tokens: Token[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < end && scanner.getTokenLength() > 0; scanner.scan()) {
    tokens.push({
      offset: scanner.getTokenOffset(),
      text: text.slice(scanner.getTokenOffset(), scanner.getPosition()),
    });
  }
  return tokens;
}

function indentAt(text: string, offset: number): number {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset))?.[0].length ?? 0;
}

/** A parser notices a missing bracket far below it. The indentation shows which one was left open. */
function unclosedBracket(text: string, tokens: readonly Token[], faultOffset: number): SyntaxFault | undefined {
  const open: (Token & { indent: number })[] = [];
  let indent = 0;
  let previous: Token | undefined;
  const indented = /\n[ \t]/.test(text);
  for (const token of [...tokens, { offset: faultOffset, text: text.charAt(faultOffset) }]) {
    const closes = token.text === '}' || token.text === ']';
    const inner = open.at(-1);
    const startsLine = !previous || text.slice(previous.offset, token.offset).includes('\n');
    if (startsLine) indent = indentAt(text, token.offset);
    if (inner) {
      const outdent = indented && startsLine ? inner.indent - indent : -1;
      const mismatched = closes && (inner.text === '{') !== (token.text === '}');
      if (token.text === '' || mismatched || (open.length > 1 && outdent >= (closes ? 1 : 0))) {
        const closer = inner.text === '{' ? '}' : ']';
        const offset = previous ? previous.offset + previous.text.length : faultOffset;
        return {
          offset,
          message: `The ${inner.text} on line ${lineAt(text, inner.offset)} is never closed.`,
          hint: `Add the missing ${closer} here.`,
        };
      }
    }
    if (token.text === '{' || token.text === '[') open.push({ ...token, indent });
    else if (closes) open.pop();
    previous = token;
  }
  return undefined;
}

function strayText(text: string, found: string, offset: number, previous: Token | undefined): SyntaxFault {
  if (/^[“”„‘’]/.test(found)) {
    return {
      offset,
      message: 'This is a curly quote, which word processors put in.',
      hint: 'Put straight quotes (") around keys and text. Curly ones are fine inside the text.',
    };
  }
  if (found.startsWith('```'))
    return {
      offset,
      message: 'This line of backticks is not part of the JSON.',
      hint: 'Delete it, above and below the content.',
    };
  if (found.startsWith("'"))
    return { offset, message: 'Single quotes cannot enclose a key or text.', hint: 'Use double quotes (").' };
  if (/^[\p{Z}\p{C}]/u.test(found)) {
    return {
      offset,
      message: 'There is an invisible character here, probably pasted from a web page.',
      hint: 'Delete it, and type an ordinary space.',
    };
  }
  if (previous?.text.startsWith('"') && /^ *$/.test(text.slice(previous.offset + previous.text.length, offset))) {
    return {
      offset: previous.offset + previous.text.length - 1,
      message: 'This quote ends the text too early.',
      hint: 'Close the text before it with a quote, or write a quote inside text as \\".',
    };
  }
  if (/^(true|false)$/i.test(found))
    return { offset, message: `${found} must be in lower case.`, hint: `Write ${found.toLowerCase()}.` };
  return { offset, message: `${quote(found)} is not in quotes.`, hint: 'Put double quotes (") around keys and text.' };
}

function unendedText(found: string, offset: number): SyntaxFault {
  return /[“”][\s,:}\]]*$/.test(found)
    ? { offset, message: 'This text ends with a curly quote.', hint: 'End it with a straight quote (").' }
    : {
        offset,
        message: 'This text has no closing quote on its line.',
        hint: 'Add the quote, or join the lines: a line break inside text is written \\n.',
      };
}

/** Says what a parser's complaint means, at the place where the correction belongs. */
export function explainSyntax(error: string, text: string, offset: number, length: number): SyntaxFault {
  const found = text.slice(offset, offset + length);
  const tokens = tokensBefore(text, offset);
  const previous = tokens.at(-1);
  const afterPrevious = previous ? previous.offset + previous.text.length : offset;
  if (!previous && found === '')
    return {
      offset: 0,
      message: 'This file is empty.',
      hint: 'Write its content between { and }, or delete the file.',
    };

  switch (error) {
    case 'InvalidSymbol':
      return strayText(text, found, offset, previous);
    case 'UnexpectedEndOfString':
      return unendedText(found, offset);
    case 'UnexpectedEndOfComment':
      return { offset, message: 'This comment never ends.', hint: 'Close it with */.' };
    case 'InvalidEscapeCharacter':
    case 'InvalidUnicode':
      return { offset, message: 'This text has a backslash (\\) by itself.', hint: 'Write a backslash as \\\\.' };
    case 'InvalidCharacter':
      return {
        offset,
        message: 'This text holds a tab or another invisible character.',
        hint: 'Replace it with a space.',
      };
    case 'InvalidNumberFormat':
    case 'UnexpectedEndOfNumber':
      return {
        offset,
        message: `${found} is not a complete number.`,
        hint: 'Finish the number, or put it in quotes if it is text.',
      };
    case 'EndOfFileExpected':
      return {
        offset,
        message: 'There is more text after the content has ended.',
        hint: 'Remove it, or look above for a } too many or a missing {.',
      };
  }

  if (error === 'CommaExpected' && previous?.text === '0' && afterPrevious === offset) {
    return {
      offset: previous.offset,
      message: 'A number cannot start with 0.',
      hint: 'Put it in quotes to keep it as typed.',
    };
  }
  if (error === 'ColonExpected')
    return { offset: afterPrevious, message: 'A colon is missing after this key.', hint: 'Write it as "key": value.' };
  const unclosed = unclosedBracket(text, tokens, offset);
  if (unclosed) return unclosed;
  if (found === ':')
    return { offset, message: 'This colon is out of place.', hint: 'Look just before it for a missing {, ] or quote.' };
  if (error === 'CommaExpected')
    return {
      offset: afterPrevious,
      message: 'A comma is missing here.',
      hint: 'Put a comma after every item but the last.',
    };
  if (found === ',' && previous?.text !== ':')
    return { offset, message: 'This comma has nothing before it.', hint: 'Remove it.' };
  if (error === 'PropertyNameExpected')
    return {
      offset,
      message: 'A key in quotes should come here.',
      hint: 'Write it as "key": value, or look above for a missing }.',
    };
  return {
    offset: afterPrevious,
    message: 'A value is missing here.',
    hint: 'Write one after the colon, or remove the key.',
  };
}
