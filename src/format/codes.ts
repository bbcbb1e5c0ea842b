export type Severity = 'error' | 'warning';

export interface CodeEntry {
  severity: Severity;
  meaning: string;
  fix: string;
  /** Reported only under --launch. */
  launch?: true;
  /** An earlier release built such a site without a word, so only --pedantic fails on it. */
  pedantic?: true;
}

function error(meaning: string, fix: string): CodeEntry {
  return { severity: 'error', meaning, fix };
}

function warning(meaning: string, fix: string): CodeEntry {
  return { severity: 'warning', meaning, fix };
}

function pedantic(meaning: string, fix: string): CodeEntry {
  return { ...warning(meaning, fix), pedantic: true };
}

function atLaunch(meaning: string, fix: string): CodeEntry {
  return { ...error(meaning, fix), launch: true };
}

/** The engine's problem codes; a block may add its own. Released codes never change, and the manual's page on them is generated from here. */
export const codes = {
  'invalid-json': error(
    'The file is not valid JSON.',
    'Correct the mark that the message points at. Comments and a comma after the last item are fine.',
  ),
  'duplicate-key': error('One object has the same key twice.', 'Keep one of the two.'),
  'unreadable-file': error(
    'A file cannot be opened, or is a link to something outside the site folder.',
    'Put a readable copy inside the site folder.',
  ),
  'limit-exceeded': error(
    'A file is too large, too deeply nested, or expands too far.',
    'Split it into smaller pages.',
  ),
  'missing-site-file': error('The folder has no _site.json.', 'Point --site at the right folder, or create the file.'),
  'newer-format': error('The site was saved by a newer Mainstreet.', 'Update Mainstreet.'),
  'bad-file-name': error(
    'The name of a page file cannot be a route.',
    'Use lower-case letters and digits joined by hyphens.',
  ),
  'reserved-route': error('The route or file name is one that the engine uses.', 'Choose another name.'),
  'duplicate-route': error('Two files, aliases or redirects claim one route.', 'Rename or remove one of them.'),
  'unknown-block': error('There is no block of this type.', 'Use a type from the block reference.'),
  'unknown-key': error('The key has no meaning here.', 'Correct its spelling, or remove it.'),
  'missing-key': error('A required key is absent.', 'Add it.'),
  'invalid-value': error(
    'The value is of the wrong kind, or outside what is allowed.',
    'Write it as the message describes.',
  ),
  'unknown-icon': error('There is no icon of this name.', 'Use a name from the Lucide icon set.'),
  'unknown-template': error('There is no such file in _templates.', 'Correct the name.'),
  'invalid-template': error('A parameter of a template is not a usable JSON Schema.', 'Correct the parameter.'),
  'unknown-shared-part': error('"$use" names no file in _shared.', 'Correct the name.'),
  'unknown-branch': error('"branch" names no file in _branches.', 'Correct the name.'),
  'unusable-branch': pedantic(
    'A file in _branches has a fault, which will be an error once a page uses the branch.',
    'Correct it as the message describes, or remove the file.',
  ),
  'unknown-placeholder': error(
    'A {{placeholder}} or a "when" names no parameter or site value.',
    'Correct the name, or write {{{{ for two literal braces.',
  ),
  'missing-value': error(
    'A template needs a value that the page does not give.',
    'Add it to "values", or guard its use with "when".',
  ),
  'circular-reference': error(
    'Shared parts, defaults or site values include each other.',
    'Break the circle that the message shows.',
  ),
  'redirect-loop': error('Redirects lead back to themselves.', 'Point one of them at a page.'),
  'broken-link': error(
    'A link, a pinned route or a redirect leads to no published page or file.',
    'Correct the address, or create the page.',
  ),
  'broken-anchor': error('The page exists, but has no such #anchor.', 'Correct the anchor, or give a block that "id".'),
  'invalid-link': error(
    'The address is not a route, an anchor, or an https:, http:, mailto:, tel: or sms: address.',
    'Start routes with / and other sites with https://.',
  ),
  'duplicate-anchor': error('Two parts of one page have the same "id".', 'Rename one of them.'),
  'missing-file': error('A picture or another file is not in _public.', 'Copy it there, or correct its address.'),
  'unplayable-file': error(
    'A video or its captions are not in _public, or are in a format that not every browser plays.',
    'Put an MP4 or WebM video, or WebVTT captions, in _public, and write its address.',
  ),
  'invalid-picture': error('The file is not a picture that browsers show.', 'Save it again as JPEG, PNG, WebP or SVG.'),
  'invalid-font': error('The file is not a font that browsers show.', 'Use a WOFF2, WOFF, TTF or OTF file.'),
  'faulty-block': error(
    "The code of one of the site's own blocks has a mistake, and a page uses the block.",
    'Correct the code at the line that the message points at.',
  ),
  'ignored-block': pedantic(
    'A folder in _blocks cannot be loaded as a block. No published page uses it.',
    'Correct its code, or move it out of _blocks.',
  ),
  'mixed-encoding': pedantic(
    'A file in UTF-8 holds a letter that was saved in another encoding, and which would be published as a blank mark.',
    'Type the letter again, and save the file as UTF-8.',
  ),
  'unlinked-address': pedantic(
    'An address in angle brackets, such as <ms-word:open>, is of a kind that no link may have. It is shown as text.',
    'Use an https:, mailto:, tel: or sms: address, or put it between backticks.',
  ),
  'undrawable-picture': pedantic(
    'An SVG file is too large or too odd to be turned into a share picture or an icon, so the next choice is used for those.',
    'Simplify it, or save it as PNG or JPEG.',
  ),
  'typed-detail': pedantic(
    'A page, template or shared part has a typed copy of the phone number or e-mail address of the site or a branch, which would stay behind when that changes.',
    'Write {{site.phone}} or {{site.email}} in its place.',
  ),
  'empty-value': pedantic(
    'A site value that is used is empty, and leaves a gap where it stands.',
    'Fill it in, or reword the texts that use it.',
  ),
  'starter-text': pedantic(
    'A block still has words of its minimal example, with which the studio and your editor start a new one.',
    'Write your own words, or remove the item.',
  ),
  'future-article': pedantic(
    'The date in "article.published" is still to come, but the page is published already.',
    'Add "publishOn" with that date, or correct the date.',
  ),
  'unknown-business-type': pedantic(
    '"business.type" is not a kind of business, organisation or place that schema.org has.',
    'Use the nearest one, which the message names.',
  ),
  'unreadable-colour': pedantic(
    'A colour of the theme leaves some words with less than the 4.5:1 contrast that WCAG AA asks for.',
    'Take the nearest readable colour, which the message gives.',
  ),
  'blocked-source': warning(
    "The theme's stylesheet loads something from another site, which the content policy blocks.",
    'Copy the file into _public, and load it from there.',
  ),
  'wrong-analytics-id': pedantic(
    'The analytics ID is not one of Google Analytics 4, such as an old one that starts with UA-.',
    'Use the measurement ID that starts with G-.',
  ),
  'unknown-language': error(
    'The name of a file in _languages is not the code of a language, and it has no "language".',
    'Name it like es.json, or add "language".',
  ),
  'unusable-language': pedantic(
    'A file in _languages has a fault, which will be an error once a page is in that language.',
    'Correct it as the message describes, or remove the file.',
  ),
  'untranslated-setting': pedantic(
    "A language shows the menu, footer, announcement, words or holidays of _site.json, which are in the site's own language.",
    'Give them in its file in _languages.',
  ),
  'unknown-original': error('"translates" names no page, template or shared part.', 'Correct it, or remove it.'),
  'same-language': error(
    'A translation is in the same language as its original.',
    'Put it under the code of its language, such as /es, and give that language a file in _languages.',
  ),
  'duplicate-translation': error(
    'Two files are translations of one original into one language.',
    'Remove "translates" from one of them.',
  ),
  'stale-translation': pedantic(
    'The words of an original have changed since the version that its translation "follows".',
    'Bring the translation up to date, then set "follows" to the version that the message gives.',
  ),
  'untranslated-link': pedantic(
    "A link on a page, or in its language's menu or footer, leads to another language, although that page has a translation.",
    'Link to the translation.',
  ),
  'ignored-file': warning(
    'A file looks like a page but does not end in .json.',
    'Rename it, or move it out of the site folder.',
  ),
  'damaged-text': warning(
    'The file holds a control character, or the mark that stands for a character lost in a change of encoding.',
    'Delete it, and type what belongs there.',
  ),
  'single-braces': warning(
    'A parameter or site value stands in single braces, so it is not filled in.',
    'Write it in double braces.',
  ),
  'empty-list': warning('A list of pages selects by a tag that no page has.', 'Correct the tag, or give it to a page.'),
  'duplicate-title': warning('Two pages have the same title.', 'Give each a "title" of its own.'),
  'duplicate-description': warning('Two pages have the same description.', 'Give each a "description" of its own.'),
  'unlinked-page': warning(
    'No page links to this one, or only the sitemap page does: the page whose route ends in /sitemap or /site-map. The menu, the footer, lists of pages and breadcrumbs count as links.',
    'Link to it, or give it a tag that a list shows. A page with "noindex" needs no link.',
  ),
  'leftover-place': warning(
    'A page with a "place" has a sentence from another place\'s page that names that place, or its title, description or main heading is about another place.',
    'Rewrite the text for this place.',
  ),
  'near-duplicate': warning(
    'Pages share about nine tenths of their wording, names and numbers aside. Search engines treat them as doorway pages.',
    'Write more that is true of each one alone, or keep fewer of them.',
  ),
  'distant-place': warning(
    'A place is thousands of miles from the business, and would be near it but for one slip.',
    'Check the minus sign, and the order of latitude and longitude.',
  ),
  'missing-detail': warning('A page leaves out a value that its template advises.', 'Add it to "values".'),
  'unknown-warning': warning(
    '"allow" names something that is not a warning.',
    'Correct the code, or remove the entry.',
  ),
  'sample-content': atLaunch(
    'A block or item is marked "sample": true.',
    'Replace it with the real thing and remove the mark, or delete it.',
  ),
  'placeholder-detail': atLaunch(
    'An address is under example.com, example.org or example.net, or a phone number is one of the 555-01xx numbers kept for fiction.',
    'Enter the real one. A page that means it as an example can list this code under "allow".',
  ),
  'unconfirmed-setting': atLaunch(
    'A setting is listed under "confirm" in _site.json.',
    'Check the setting, then remove its entry from "confirm".',
  ),
  'misdirected-mail': atLaunch(
    "A branch has an e-mail address of its own, but its messages go through another address's mail template.",
    'Give the branch a mail template that sends to its address.',
  ),
  'missing-mail-keys': atLaunch(
    'The site has a form, but not all three keys of the mail service.',
    'Add them to "mail" in _site.json, or set them in the environment.',
  ),
} satisfies Record<string, CodeEntry>;

export type Code = keyof typeof codes;
