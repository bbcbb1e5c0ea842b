import { Unlink } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import type { Json, JsonPath } from '../../../format/json.ts';
import { useShownSettings, type SettingAt } from '../branches/shown-settings.ts';
import { FieldProblems } from '../form/field-problems.tsx';
import { LinkPicker } from '../form/link-picker.tsx';
import type { FieldProps } from '../form/shape.ts';
import { setField } from '../state/edits.ts';
import { inWords, nameOfFile } from '../state/names.ts';
import { settingsFile } from '../state/source.ts';
import { useOverview } from '../state/store.ts';
import { Labelled, TextButton, useInputAttributes } from './frame.tsx';
import { linkInWords, readLink } from './links.ts';
import { TypedInput } from './typed-input.tsx';

const placeholder = /\{\{\s*([\w.-]+)\s*\}\}/g;
const deepestChain = 8;
export const noLink = 'Choose a page, or type a web address, an e-mail address or a phone number.';

/** Where in the settings a link is kept, and the "tel:" or "mailto:" that the field itself puts before it. */
interface Kept {
  scheme: string;
  file: string;
  path: JsonPath;
  value: string;
}

function keptPlace(href: string, settings: SettingAt, depth = 0): Kept | undefined {
  const [, scheme = '', name] = /^(tel:|sms:|mailto:)?\{\{\s*site\.([\w.-]+)\s*\}\}$/.exec(href) ?? [];
  const path = name?.split('.');
  if (!path) return undefined;
  const { file, value } = settings(path);
  if (typeof value !== 'string' || depth > deepestChain) return undefined;
  return keptPlace(scheme + value, settings, depth + 1) ?? { scheme, file, path, value };
}

/** A link with the site's values filled in. A value that each page gives is shown by its name. */
function filledIn(href: string, settings: SettingAt, depth = 0): string {
  return href.replace(placeholder, (_, name: string) => {
    const value = name.startsWith('site.') ? settings(name.split('.').slice(1)).value : undefined;
    if (typeof value === 'string' && depth < deepestChain) return filledIn(value, settings, depth + 1);
    return typeof value === 'number' ? String(value) : `‹${inWords(name.replace(/^.*\./, ''))}›`;
  });
}

/** A typed copy of the site's phone number or e-mail address would not follow a change to it. */
export function withSiteFacts(href: string, settings: SettingAt): string {
  const bare = (text: Json | undefined): string =>
    typeof text === 'string' ? text.toLowerCase().replace(/[ ().-]/g, '') : '';
  const scheme = ['tel:', 'sms:'].find((start) => bare(href) === start + bare(settings(['phone']).value));
  if (scheme) return `${scheme}{{site.phone}}`;
  return href.startsWith('mailto:') && href.slice(7) === settings(['email']).value ? 'mailto:{{site.email}}' : href;
}

function faultIn(href: string | undefined, { schema }: FieldProps): string | undefined {
  const fits = href !== undefined && new RegExp(schema.pattern ?? '').test(href);
  if (fits) return undefined;
  if (schema.field === 'route') return 'Type the name of a page, or choose one.';
  return schema.field === 'link' ? noLink : 'Type a web address, such as example.com.';
}

/** With `onPage`, the caller stores a page that is chosen from the list. */
export function LinkControl({ onPage, ...field }: FieldProps & { onPage?: (href: string) => void }): ReactNode {
  const { file, path, schema, value, isOptional } = field;
  const id = useId();
  const attributes = useInputAttributes(field, id);
  const overview = useOverview();
  const { pages } = overview;
  const settings = useShownSettings();
  const written = typeof value === 'string' ? value : '';
  const [detached, setDetached] = useState<string>();
  const kept = written === detached ? undefined : keptPlace(written, settings);
  const inOwnWords = (href: string): string => linkInWords(filledIn(href, settings), pages);

  const takeKept = ({ scheme, file: holder, path: place }: Kept, typed: string): string | undefined => {
    // A number alone is read as a call, but here it stays a text message.
    const href = readLink(typed, pages)?.replace(/^tel:/, scheme === 'sms:' ? scheme : '$&');
    if (scheme && !href?.startsWith(scheme))
      return `Type ${scheme === 'mailto:' ? 'an e-mail address' : 'a phone number'}, or use another link here.`;
    const fault = faultIn(href, field);
    if (!fault) setField(holder, place, href?.slice(scheme.length));
    return fault;
  };
  const take = (typed: string, isFinal: boolean): string | undefined => {
    if (kept) return takeKept(kept, typed);
    const href = readLink(typed, pages);
    const isCleared = typed.trim() === '' && isOptional;
    const fault = isCleared ? undefined : faultIn(href, field);
    if (fault) return fault;
    // A part that each page fills in is shown by its name, and must be stored as the placeholder again.
    const names = Array.from(written.matchAll(placeholder), ([whole]) => [filledIn(whole, settings), whole] as const);
    const restored =
      href && names.reduce((text, [name, whole]) => (name.startsWith('‹') ? text.replace(name, whole) : text), href);
    setField(file, path, restored && isFinal ? withSiteFacts(restored, settings) : restored, true);
    return undefined;
  };
  const detach = (): void => {
    setDetached(written);
    document.getElementById(id)?.focus();
  };
  return (
    <Labelled field={field} id={id}>
      <div className={kept ? 'link-box site-value' : 'link-box'}>
        <div className="control">
          <TypedInput
            {...attributes}
            placeholder={
              typeof schema.default === 'string'
                ? inOwnWords(schema.default)
                : schema.field === 'link'
                  ? 'Page, address or phone'
                  : undefined
            }
            shown={
              written.startsWith('{{') && inOwnWords(written).startsWith('‹')
                ? `Differs by page: ${inOwnWords(written)}`
                : inOwnWords(written)
            }
            take={take}
            restore={() => (kept ? setField(kept.file, kept.path, kept.value) : setField(file, path, value, true))}
            onFocus={({ target }) => target.select()}
          />
          {!kept && schema.field && (
            <LinkPicker
              withFiles={schema.field === 'link'}
              onPick={onPage ?? ((href) => setField(file, path, href, false))}
            />
          )}
        </div>
        {kept && (
          <>
            <p className="hint">
              Shared: a change here is made{' '}
              {kept.file === settingsFile
                ? 'everywhere on the site'
                : `for the branch ${nameOfFile(overview, kept.file)}`}
              .
            </p>
            <FieldProblems file={kept.file} path={kept.path} />
            <TextButton icon={Unlink} onClick={detach}>
              Use another link here
            </TextButton>
          </>
        )}
      </div>
    </Labelled>
  );
}
