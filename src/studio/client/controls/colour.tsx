import { toHex } from 'color2k';
import { Blend, Contrast, Undo2 } from 'lucide';
import { useId, type ReactNode } from 'react';
import { isObject, own, valueAt, type Json } from '../../../format/json.ts';
import { colorKeys, type Theme } from '../../../format/theme.ts';
import { completeTheme, textOn } from '../../../theme/palette.ts';
import { useProblemsAt } from '../form/field-problems.tsx';
import type { FieldProps } from '../form/shape.ts';
import { IconButton } from '../parts/glyph.tsx';
import { editFiles, setField, withValue } from '../state/edits.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { Labelled, TextButton, useInputAttributes } from './frame.tsx';
import { TypedInput } from './typed-input.tsx';

const white = '#ffffff';

interface Sample {
  words: string;
  color: string;
  background: string;
  borderColor?: string;
}

/** Each colour of a theme beside the one that it most has to stand out from. */
function samplesOf({ ink, text, paper, line, brand, brandOnInk, brandTint, action }: Theme): Record<string, Sample> {
  return {
    ink: { words: 'Heading', color: ink, background: paper },
    text: { words: 'Text', color: text, background: paper },
    paper: { words: 'Text', color: text, background: paper },
    line: { words: 'Card', color: '#000000', background: white, borderColor: line },
    brand: { words: 'Link', color: brand, background: paper },
    brandOnInk: { words: 'Link', color: brandOnInk, background: ink },
    brandTint: { words: 'Label', color: ink, background: brandTint },
    action: { words: 'Button', color: textOn(action, ink), background: action },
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

const shades = colorKeys.filter((key) => key !== 'brand');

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
    Object.fromEntries(
      Object.entries(isObject(written) ? written : {}).filter(([name, part]) =>
        name === 'scheme' ? part === 'dark' : isColour(part),
      ),
    ),
  );
  const key = file === settingsFile && path[0] === 'theme' ? String(path[1]) : '';
  const sample = own(samplesOf(theme), key);
  const readable = useProblemsAt(file, path).find(({ code }) => code === 'unreadable-colour')?.detail?.suggestion;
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
      {readable && (
        <TextButton icon={Contrast} onClick={() => setField(file, path, readable, false)}>
          Use the nearest that reads well
        </TextButton>
      )}
      {key === 'brand' && shades.some((shade) => valueAt(written, [shade]) !== undefined) && (
        <TextButton icon={Blend} onClick={letShadesFollow}>
          Let all the other colours follow it
        </TextButton>
      )}
    </Labelled>
  );
}
