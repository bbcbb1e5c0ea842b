import { getContrast, toHex } from 'color2k';
import { Blend, Undo2 } from 'lucide';
import { useId, type ReactNode } from 'react';
import { isObject, own, valueAt, type Json } from '../../../format/json.ts';
import type { Theme } from '../../../format/theme.ts';
import { completeTheme } from '../../../theme/palette.ts';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { editFiles, setField, withValue } from '../state/edits.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { Labelled, TextButton, useInputAttributes } from './frame.tsx';
import { TypedInput } from './typed-input.tsx';

const white = '#ffffff';
/** What WCAG asks of ordinary text. */
const readableContrast = 4.5;

interface Sample {
  words: string;
  color: string;
  background: string;
  borderColor?: string;
  /** What would make it easier to read. */
  better: 'darker' | 'lighter' | 'lighter or darker';
}

/** Each colour of a theme beside the one that it most has to stand out from. */
function samplesOf({ ink, text, paper, line, brand, brandOnInk, brandTint, action }: Theme): Record<string, Sample> {
  const onAction = getContrast(action, ink) >= getContrast(action, white) ? ink : white;
  return {
    ink: { words: 'Heading', color: ink, background: paper, better: 'darker' },
    text: { words: 'Text', color: text, background: paper, better: 'darker' },
    paper: { words: 'Text', color: text, background: paper, better: 'lighter' },
    line: { words: 'Card', color: '#000000', background: white, borderColor: line, better: 'darker' },
    brand: { words: 'Link', color: brand, background: paper, better: 'darker' },
    brandOnInk: { words: 'Link', color: brandOnInk, background: ink, better: 'lighter' },
    brandTint: { words: 'Label', color: ink, background: brandTint, better: 'lighter' },
    action: { words: 'Button', color: onAction, background: action, better: 'lighter or darker' },
  };
}

function isColour(value: Json | undefined): value is string {
  return typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);
}

/** Takes a name or any code that CSS knows, also without its #. */
function readColour(typed: string): string | undefined {
  try {
    return toHex(typed.trim().replace(/^(?=[\da-f]{3}$|[\da-f]{6}$)/i, '#')).slice(0, 7);
  } catch {
    return undefined;
  }
}

const shades = ['brandOnInk', 'brandTint'];

function letShadesFollow(): void {
  editFiles({
    [settingsFile]: (text) => shades.reduce((rest, shade) => withValue(rest, ['theme', shade], undefined), text),
  });
}

export function ColourControl(field: FieldProps): ReactNode {
  const { file, path, label, schema, value, isOptional } = field;
  const id = useId();
  const written = valueAt(useSource(settingsFile), ['theme']);
  const theme = completeTheme(
    Object.fromEntries(Object.entries(isObject(written) ? written : {}).filter(([, colour]) => isColour(colour))),
  );
  const key = file === settingsFile && path[0] === 'theme' ? String(path[1]) : '';
  const sample = own(samplesOf(theme), key);
  const shown = [value, valueAt(theme, [key]), schema.default].find(isColour);
  const take = (typed: string, isFinal: boolean): string | undefined => {
    const colour = readColour(typed);
    if (!colour && (typed.trim() !== '' || !isOptional)) return 'Type a code such as #1d4ed8.';
    if (isFinal || /[\da-f]{6}/i.test(typed)) setField(file, path, colour, true);
    return undefined;
  };
  return (
    <Labelled field={field} id={id}>
      <div className="control">
        <input
          type="color"
          aria-label={`Pick: ${label}`}
          value={shown ?? white}
          onChange={({ target }) => setField(file, path, target.value)}
        />
        <TypedInput
          {...useInputAttributes(field, id)}
          placeholder={shown}
          shown={typeof value === 'string' ? value : ''}
          take={take}
          restore={() => setField(file, path, value, true)}
        />
        {sample && (
          <span
            className="colour-sample"
            aria-hidden="true"
            style={{ color: sample.color, background: sample.background, borderColor: sample.borderColor }}
          >
            {sample.words}
          </span>
        )}
        {isOptional && (
          <IconButton
            icon={Undo2}
            label={`Back to the usual: ${label}`}
            aria-disabled={value === undefined}
            onClick={() => value !== undefined && setField(file, path, undefined, false)}
          />
        )}
      </div>
      <div className="field-problems" role="status">
        {sample && getContrast(sample.color, sample.background) < readableContrast && (
          <p>Hard to read. Try a {sample.better} colour.</p>
        )}
      </div>
      {key === 'brand' && shades.some((shade) => valueAt(written, [shade]) !== undefined) && (
        <TextButton icon={Blend} onClick={letShadesFollow}>
          Let its two paler shades follow
        </TextButton>
      )}
    </Labelled>
  );
}
