import type { Code } from '../../../format/codes.ts';
import { own } from '../../../format/json.ts';
import { capitalised } from '../../../format/words.ts';
import { plural } from '../../../messages/counts.ts';
import type { Problem } from '../../protocol/calls.ts';
import { inWords, nameOfFile } from '../state/names.ts';
import { getState } from '../state/store.ts';

interface Wording {
  message: string;
  hint?: string | undefined;
}

type Sentences = [message: string, hint?: string | undefined];

const inText = 'Whoever looks after the site can mend it with “Edit as text”.';
const needsWords = 'This needs some words.';

function otherPage({ detail }: Problem): string {
  const { overview } = getState();
  return overview && detail?.otherFile ? `“${nameOfFile(overview, detail.otherFile)}”` : 'another page';
}

/** The last part of a placeholder's name, which is what the studio calls the value. */
function valueName({ subject = '' }: Problem): string {
  const name = /([\w-]+)\}*$/.exec(subject)?.[1];
  return name === undefined ? 'a value' : `“${inWords(name)}”`;
}

const kinds: Record<string, string> = {
  string: 'This should be words.',
  number: 'This should be a number.',
  integer: 'This should be a whole number.',
  boolean: 'This should be a yes or a no.',
  array: 'This should be a list.',
};

const byField: Record<string, Sentences> = {
  route: ['This should be the address of one of your pages.', 'Choose it from the list.'],
  anchor: ['This should be a letter, followed by letters, digits or hyphens.'],
  date: ['This needs a date.'],
};

function invalidValue({ detail = {}, message }: Problem): Sentences {
  const { rule, limit = 0, wanted = {}, isBlank } = detail;
  const misshapen = (): Sentences => {
    if (wanted.expected === 'some text') return [needsWords];
    const expected = wanted.expected && `This ${isBlank ? 'needs' : 'should be'} ${wanted.expected}.`;
    return own(byField, wanted.field ?? '') ?? [expected ?? 'This is not in the form that is asked for.'];
  };
  const byRule: Record<string, Sentences> = {
    type: [own(kinds, [wanted.type ?? ''].flat()[0] ?? '') ?? 'This is not the kind of thing that belongs here.'],
    enum: ['Choose one from the list.'],
    const: ['This cannot be changed.', 'Put it back as it was.'],
    minimum: [`This should be at least ${limit}.`],
    maximum: [`This should be at most ${limit}.`],
    exclusiveMinimum: [`This should be more than ${limit}.`],
    exclusiveMaximum: [`This should be less than ${limit}.`],
    minLength: [limit <= 1 ? needsWords : `This should be at least ${limit} characters long.`],
    maxLength: [`This should be at most ${plural(limit, 'character')} long.`],
    minItems: [`This list needs at least ${limit === 1 ? 'one' : limit}.`, 'Add to it, or remove what holds it.'],
    maxItems: [`This list has room for only ${limit}.`],
    uniqueItems: ['Something is in this list twice.'],
    realDate: ['There is no such day.'],
    dateOrder: ['The last day comes before the first.'],
    timeZone: ['There is no such time zone.', 'Choose one from the list.'],
    spanOrder: [
      'This closes before it opens.',
      'If you stay open from morning until after 4 am, add the early hours to the next day.',
    ],
    spanOverlap: ['These hours overlap the ones before them.'],
    inSentence: ['This text uses a whole list or group, which cannot stand inside a sentence.', 'Take it out.'],
    oldAddress: ['This old address cannot be forwarded.', 'Write it like /old-page, /news/* or /?p=123, with no #.'],
  };
  // A section's own check has its own words.
  return rule === undefined ? [message] : (own(byRule, rule) ?? misshapen());
}

function brokenLink(problem: Problem): Sentences {
  return problem.detail?.rule === 'draft'
    ? [`This leads to ${otherPage(problem)}, which is still a draft.`, 'Publish that page, or remove the link.']
    : [`There is no page at ${problem.subject ?? 'this address'}.`, 'Choose another page, or remove the link.'];
}

/** Complete, so that a new code cannot be forgotten. */
const wordings: Record<Code, Sentences | ((problem: Problem) => Sentences)> = {
  // Such a file is shown as text, so whoever mends it needs the cause.
  'invalid-json': ['This was damaged outside the studio, and cannot be read.', inText],
  'duplicate-key': ['One setting is written twice here.', inText],
  'unreadable-file': ['This cannot be opened.', 'Whoever looks after the site can put a readable copy in its folder.'],
  'limit-exceeded': ['This is too large.', 'Split it into smaller pages.'],
  'missing-site-file': ['This folder holds no site.', 'Start Mainstreet again in the right one.'],
  'newer-format': ['This site was saved by a newer Mainstreet.', 'Update Mainstreet.'],
  'bad-file-name': ['This page’s address cannot be used.', 'Give it one of small letters, digits and hyphens.'],
  'reserved-route': ['Mainstreet needs this address for itself.', 'Choose another.'],
  'duplicate-route': ['Two pages have this address.', 'Change the address of one of them.'],
  'unknown-block': ['This site has no such kind of section.', 'Remove it, and add another.'],
  'unknown-key': ({ path }) => [`“${inWords(String(path.at(-1)))}” has no use here.`, 'Remove it.'],
  'missing-key': ({ subject, detail }) => {
    const name = detail?.wanted?.title ?? (subject && inWords(subject));
    return name ? [`“${name}” needs filling in.`] : ['Something is missing here.', inText];
  },
  'invalid-value': invalidValue,
  'unknown-icon': ['There is no such icon.', 'Choose one from the list.'],
  'unknown-template': ['The template that this page is made from has gone.', inText],
  'invalid-template': ['This template asks for something in a way that cannot be understood.', inText],
  'unknown-shared-part': ['The shared part that stood here has gone.', 'Remove it here too.'],
  'unknown-branch': ['The branch that was chosen here has gone.', 'Choose another, or none.'],
  'unusable-branch': ['Something in this branch’s details needs mending before a page can show it.'],
  'unknown-placeholder': (problem) =>
    problem.subject === '{{'
      ? ['Two curly brackets in a row cannot be used here.', 'Take one out.']
      : [`This uses ${valueName(problem)}, which no longer exists.`, 'Take it out, or insert another.'],
  'missing-value': (problem) => [`This needs ${valueName(problem)}, which is empty.`, 'Fill that in, or reword this.'],
  'circular-reference': ['This includes itself, through a shared part or a site value.', 'Take that out.'],
  'redirect-loop': ['These addresses forward to each other in a circle.', 'Send one of them to a page.'],
  'broken-link': brokenLink,
  'broken-anchor': ['This link leads to a section that is not there.', 'Choose another, or link to the whole page.'],
  'invalid-link': ({ subject }) => [
    subject?.trim() ? 'This is not an address that a link can lead to.' : 'This link leads nowhere yet.',
    'Choose one of your pages, or type an address that starts with https://.',
  ],
  'duplicate-anchor': ['Something else on this page has the same name for links.', 'Change one of the two.'],
  'missing-file': ({ subject, detail }) => [
    detail?.rule === 'file'
      ? 'What was chosen here has gone.'
      : subject
        ? 'This picture has gone.'
        : 'This needs a picture.',
    'Choose one.',
  ],
  'unplayable-file': ['This file has gone, or not every visitor could play it.', 'Upload it again.'],
  'invalid-picture': ['This cannot be shown as a picture.', 'Upload it again as JPEG, PNG or WebP.'],
  'invalid-font': ['This cannot be used as a font.', 'Upload a WOFF2, WOFF, TTF or OTF font.'],
  'faulty-block': ['A kind of section that was made for this site has a fault.', 'Whoever made it can mend it.'],
  'ignored-block': ['A kind of section that was made for this site cannot be used.', 'Whoever made it can mend it.'],
  'mixed-encoding': ['A letter here would be published as a blank mark.', 'Type it again.'],
  'unlinked-address': ({ subject = 'This' }) => [`${subject} cannot be a link, so it is shown as text.`],
  'undrawable-picture': ['This drawing cannot be shown when a page is shared.', 'Upload it again as PNG or JPEG.'],
  'typed-detail': ({ subject = 'This' }) => [
    `${subject} is typed here, so it will stay behind when your details change.`,
    `Insert the site’s ${subject.includes('@') ? 'e-mail address' : 'phone number'} in its place.`,
  ],
  'empty-value': ['This is shown on your pages, so it cannot be empty.'],
  'starter-text': ['These are still the words that a new section starts with.', 'Write your own.'],
  'future-article': [
    'This date is still to come, but the article is on the site already.',
    'To hold it back until then, fill in “Publish on”.',
  ],
  'unknown-business-type': ({ detail }) => [
    'Search engines do not know this kind of business.',
    `The nearest that they know is “${detail?.suggestion ?? 'LocalBusiness'}”.`,
  ],
  'unreadable-colour': ({ detail }) => [
    'Some words are hard to read with this colour.',
    detail?.suggestion && `The nearest that reads well is ${detail.suggestion}.`,
  ],
  'blocked-source': [
    'The site’s styles ask another site for something, and will not get it.',
    'Whoever wrote them can mend it.',
  ],
  'wrong-analytics-id': [
    'No visit is counted with this ID.',
    'Copy the one that starts with G- from Google Analytics.',
  ],
  'unknown-language': ['It is not clear which language this is.', 'Fill in “Language”, such as es or pt-BR.'],
  'unusable-language': ['Something in this language’s settings needs mending before a page can use it.'],
  'untranslated-setting': [
    'Pages in this language still show some of the site’s own words, such as its menu.',
    'Translate them in this language’s settings.',
  ],
  'unknown-original': [
    'What this is a translation of has gone.',
    'Choose another under “Translation of”, or empty that.',
  ],
  'same-language': ['This is in the same language as what it translates.', 'Give it an address in its own language.'],
  'duplicate-translation': (problem) => [
    `${capitalised(otherPage(problem))} is the translation into this language already.`,
    'Empty “Translation of” in one of the two.',
  ],
  'stale-translation': (problem) => [
    `The words of ${otherPage(problem)} have changed since this was translated.`,
    'Compare the two, and bring this one up to date.',
  ],
  'untranslated-link': (problem) => [
    'This leads to a page in another language.',
    `Link to its translation, ${otherPage(problem)}.`,
  ],
  'ignored-file': ['Something in the site’s folder looks like a page, but is not published.'],
  'damaged-text': ['A character here is damaged.', 'Delete it, and type what belongs there.'],
  'single-braces': ({ subject }) => [`${subject} will be shown just as it is typed.`, 'Insert the value in its place.'],
  'empty-list': ['No page is in this list yet.', 'Open a page’s settings, and add it under “Shown on”.'],
  'duplicate-title': (problem) => [`This page has the same title as ${otherPage(problem)}.`, 'Give it its own.'],
  'duplicate-description': (problem) => [
    `This page has the same description as ${otherPage(problem)}.`,
    'Give it its own.',
  ],
  'unlinked-page': [
    'Visitors cannot reach this page from the rest of the site.',
    'In its settings, under “Shown on”, put it in the menu or in a list. Or link to it from another page.',
  ],
  'leftover-place': ['This seems to be about another town.', 'Rewrite it for this one.'],
  'near-duplicate': [
    'This page says nearly the same as others, which search engines count against it.',
    'Write more that is true of this page alone.',
  ],
  'distant-place': [
    'This place would be thousands of miles from you.',
    'Check the minus sign, and which number is which.',
  ],
  // The hint is the template's own advice to whoever writes its pages.
  'missing-detail': ({ hint }) => ['This page would be better with more of its own.', hint],
  'unknown-warning': ['This accepts something that is not a warning.', 'Remove it.'],
  'sample-content': ['This is a made-up sample.', 'Replace it with a real one, or remove it.'],
  'placeholder-detail': ({ subject = 'This' }) => [`${subject} is a stand-in.`, 'Enter the real one.'],
  'unconfirmed-setting': ['This is not confirmed yet.', 'Check it, then confirm it in the launch checklist.'],
  'misdirected-mail': [
    'Messages for this branch would go to another address than this one.',
    'In EmailJS, copy your template and have it send to this address. Then enter its ID under this branch’s e-mail delivery.',
  ],
  'missing-mail-keys': ['Your forms cannot send yet.', 'Set up e-mail delivery in the launch checklist.'],
};

/** The compiler speaks to those who type the files. This says the same to someone who sees only the studio. */
export function inOwnersWords(problem: Problem): Wording {
  const wording = own(wordings, problem.detail?.cause ?? problem.code) ?? [problem.message];
  const [message, hint] = typeof wording === 'function' ? wording(problem) : wording;
  const others = problem.detail?.others;
  return { message: others ? `${message} The same goes for ${plural(others, 'other place')}.` : message, hint };
}
