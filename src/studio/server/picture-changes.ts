import { removeValue, setValue } from '../../edit/json-text.ts';
import { checkedPlan, Edits, type EditableSite, type Plan } from '../../edit/plan.ts';
import { valueAt } from '../../format/json.ts';
import { UsageError } from '../../messages/usage-error.ts';
import { writableDescription } from '../protocol/pictures.ts';
import { libraryOf, otherUploadsOf, usesOf, withPicturesInText } from './picture-uses.ts';

/** What is left out stays as it is in each place. A `focus` of null removes it. */
interface PictureChange {
  src?: string;
  alt?: string;
  focus?: number[] | null;
}

function openingOfPicture(src: string, alt: string): string {
  return `![${alt}](${/[\s()]/.test(src) ? `<${src}>` : src}`;
}

/** Changes a picture in every place where it was typed. */
export function planPictureChange(before: EditableSite, picture: string, change: PictureChange): Promise<Plan> {
  const { source } = before.site;
  const { src, alt, focus } = change;
  const uses = usesOf(source, [picture]).get(picture) ?? [];
  const edits = new Edits(source);
  for (const { file, path, kind } of uses) {
    const written = valueAt(source.files.get(file)?.value, path);
    if (kind === 'field') {
      for (const [key, value] of Object.entries({ src, alt, focus })) {
        if (value === null) edits.update(file, (text) => removeValue(text, [...path, key]));
        else if (value !== undefined) edits.update(file, (text) => setValue(text, [...path, key], value));
      }
    } else if (kind === 'address' && src !== undefined) {
      edits.update(file, (text) => setValue(text, path, src));
    } else if (kind === 'text' && typeof written === 'string' && (src ?? alt) !== undefined) {
      const changed = withPicturesInText(written, picture, (old) =>
        openingOfPicture(src ?? picture, alt === undefined ? old : writableDescription(alt)),
      );
      edits.update(file, (text) => setValue(text, path, changed));
    }
  }
  const isStillLinked = src !== undefined && uses.some(({ kind }) => kind === 'mention');
  return checkedPlan(before, { edits, notes: isStillLinked ? ['A link in a text still leads to the old one.'] : [] });
}

/** Deletes pictures or other uploads, none of which may be in use. */
export function planFileRemoval({ site }: EditableSite, addresses: readonly string[]): Plan {
  const library = [...libraryOf(site.source, site.pictures), ...otherUploadsOf(site.source, site)];
  const unused = new Set(library.filter(({ isUsed }) => !isUsed).map(({ src }) => src));
  if (!addresses.every((src) => unused.has(src)))
    throw new UsageError('Nothing was deleted, because a file is now in use or already gone.');
  return { edits: new Map(addresses.map((src) => [`_public${src}`, null])), errors: [], warnings: [], notes: [] };
}
