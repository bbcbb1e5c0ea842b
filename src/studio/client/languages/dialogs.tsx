import { useState, type ReactNode } from 'react';
import { mainLanguage, routeIn, withoutLanguage } from '../../../format/language.ts';
import { notFoundRoute } from '../../../format/route.ts';
import type { Language, PageEntry } from '../../protocol/calls.ts';
import { AddressQuestion, ChangeDialog, Question } from '../pages/change-dialog.tsx';
import { applyPlan } from '../state/edits.ts';
import { useOverview } from '../state/store.ts';
import { languageOf } from './language-of.ts';

/** Any other is reached by its code. */
const offered =
  `af am ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gl gu he hi hr ht hu hy id is it ja ka km ko lt lv ms nb nl
  pa pl pt pt-PT ro ru sk sl so sq sr sv sw ta te th tr uk ur vi zh zh-Hant`.split(/\s+/);
const other = 'other';
const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function AddLanguageDialog({
  onAdded,
  onClose,
}: {
  onAdded: (code: string) => void;
  onClose: () => void;
}): ReactNode {
  const { languages } = useOverview();
  const [chosen, setChosen] = useState('');
  const [typed, setTyped] = useState('');
  const choices = offered
    .filter((code) => !languages.some(({ tag }) => `${tag}-`.startsWith(`${code}-`)))
    .map((code) => [code, names.of(code) ?? code] as const)
    .toSorted(([, a], [, b]) => a.localeCompare(b));
  const run = async (): Promise<undefined> => {
    const { language } = await applyPlan(
      'addLanguage',
      { code: chosen === other ? typed : chosen },
      'The language is added.',
    );
    onAdded(language.code);
  };
  return (
    <ChangeDialog title="Add a language" action="Add language" run={run} onClose={onClose}>
      <label className="field">
        <span className="field-label">Language</span>
        <select required value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <option value="">Choose one</option>
          {choices.map(([code, name]) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
          <option value={other}>Another language</option>
        </select>
      </label>
      {chosen === other && (
        <Question
          label="Its code"
          schema={{
            type: 'string',
            pattern: '\\S',
            description: 'Such as mi for Māori, or fr-CA for Canadian French.',
          }}
          value={typed}
          onChange={(code) => setTyped(typeof code === 'string' ? code : '')}
        />
      )}
      <p className="hint">Visitors see nothing of it until you put a translated page on the site.</p>
    </ChangeDialog>
  );
}

export function TranslateDialog({
  page,
  language,
  onClose,
}: {
  page: PageEntry;
  language: Language;
  onClose: () => void;
}): ReactNode {
  const from = languageOf(useOverview(), page.file);
  const bare = withoutLanguage(from?.code ?? mainLanguage, page.route);
  const [typed, setTyped] = useState(routeIn(language.code, bare));
  const prefix = routeIn(language.code, '/');
  const route = `${typed}/`.startsWith(`${prefix}/`) ? typed : routeIn(language.code, typed);
  const run = (): Promise<string> =>
    applyPlan(
      'translate',
      { file: page.file, code: language.code, route },
      'The translation is a draft. Click any words to type over them.',
    ).then(() => route);
  return (
    <ChangeDialog
      title={`Translate “${page.title}” into ${language.name}`}
      action="Start translating"
      run={run}
      onClose={onClose}
    >
      <p>You get a copy to type over, beside the original. It is a draft until you put it on the site.</p>
      {bare !== '/' && bare !== notFoundRoute && (
        <AddressQuestion
          label="Address"
          hint={`It starts with ${prefix}. The rest may be translated too, in the letters a to z.`}
          value={typed}
          onChange={setTyped}
        />
      )}
    </ChangeDialog>
  );
}
