import type { Origin } from '../../source/position.ts';
import { visitStrings } from '../../source/strings.ts';
import { blame, nearest } from '../../source/traced.ts';
import type { Page } from '../page/page.ts';
import { holdsName, namesPlace, subjectsOf } from '../page/place-names.ts';
import { perPage, type Warning } from './warning.ts';

interface Passage {
  text: string;
  at: Origin;
}

interface Wording {
  /** The page's own sentences that name its place. */
  local: string[];
  /** Its other sentences. Their places are looked up only on a page that draws a warning. */
  others: string[];
  /** What its title, description and main heading say that it is about, where they do not name its place. */
  subjects: Passage[];
}

const prominentPaths = [['title'], ['description'], ['card', 'title'], ['blocks', 0, 'heading']];

function visitSentences({ file }: Page, visit: (text: string, at: Origin) => void): void {
  visitStrings(file.value, { file, path: [] }, (whole, at) => {
    for (const text of whole.split(/ (?<=[^A-Z]{2}[.!?] ) *|\n+/)) visit(text, at);
  });
}

const wordingOf = perPage((page): Wording => {
  const { file, traced, content } = page;
  const name = content.place?.name ?? '';
  const fewestWords = name.split(' ').length + 2;
  const wording: Wording = { local: [], others: [], subjects: [] };
  visitSentences(page, (text) => {
    // A name with a word or two beside it is a label or an address, which any page may have.
    if (text.split(' ', fewestWords).length < fewestWords) return;
    if (namesPlace(text, name)) wording.local.push(text);
    else if (/\p{Lu}/u.test(text)) wording.others.push(text);
  });
  for (const path of prominentPaths) {
    const field = nearest(traced, path);
    if (typeof field.value !== 'string' || blame(field).file !== file || holdsName(field.value, name)) continue;
    for (const text of subjectsOf(field.value)) wording.subjects.push({ text, at: blame(field) });
  }
  return wording;
});

/**
 * Places named by mistake. A local page rightly names its neighbours, so a name counts only in a sentence copied
 * from that place's own page, or as the subject of a title, description or main heading.
 */
export function leftoverPlaces(pages: readonly Page[], homeTown: string | undefined): Warning[] {
  const placed = pages.filter(({ content }) => content.place);
  const towns = new Set(
    placed.flatMap(({ content: { place } }) => (place && place.kind !== 'county' ? place.name : [])),
  );
  const owners = new Map<string, Page>();
  for (const page of placed) for (const sentence of wordingOf(page).local) owners.set(sentence, page);

  return placed.flatMap((page) => {
    const { place } = page.content;
    const warnings = new Map<string, Warning>();
    const warn = (name: string, at: Origin, message: string): void => {
      const hint = `Rewrite it for ${place?.name}.`;
      warnings.set(at.path.join('/'), { page, code: 'leftover-place', at, subject: name, message, hint });
    };
    const { others, subjects } = wordingOf(page);
    for (const { text, at } of place?.kind === 'county' ? [] : subjects) {
      const isShopAddress = text === homeTown && at.path.at(-1) === 'description';
      if (towns.has(text) && !isShopAddress)
        warn(text, at, `This names ${text}, but the page is about ${place?.name}.`);
    }
    const copied = new Set(others.filter((text) => owners.has(text)));
    if (copied.size === 0) return [...warnings.values()];
    visitSentences(page, (text, at) => {
      const owner = copied.has(text) ? owners.get(text) : undefined;
      const name = owner?.content.place?.name;
      if (!name) return;
      const message = `This sentence about ${name} is also in ${owner.file.path}, but this page is about ${place?.name}.`;
      warn(name, at, message);
    });
    return [...warnings.values()];
  });
}
