import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Language } from '../../protocol/calls.ts';
import { Glyph } from '../parts/glyph.tsx';
import { matches, SearchBox } from '../parts/search-box.tsx';
import { useCall } from '../parts/use-answer.ts';
import { applyPlan, announce, editFiles } from '../state/edits.ts';
import type { OutputOf } from '../state/api.ts';
import { loadFiles } from '../state/disk.ts';
import { nameOfFile } from '../state/names.ts';
import { announceFault } from '../state/notices.ts';
import { hashOf, hashOfScreen, open, openScreen } from '../state/places.ts';
import { useOverview } from '../state/store.ts';
import { AddLanguageDialog, TranslateDialog } from './dialogs.tsx';
import { languageOf, nameOfLanguage } from './language-of.ts';
import './languages.css';

type Row = OutputOf<'translations'>[number];

const mostShown = 100;
const kindNames = { settings: 'On every page', template: 'Template', shared: 'Shared by pages' };
const kindOrder = ['settings', 'page', 'template', 'shared'];

function RowView({ row: { kind, state, original, file }, language }: { row: Row; language: Language }): ReactNode {
  const overview = useOverview();
  const [isAsking, setAsking] = useState(false);
  const [page, translated] = [original, file].map((wanted) => overview.pages.find((entry) => entry.file === wanted));
  const name = kind === 'settings' ? 'Menus, footer and values' : nameOfFile(overview, original);
  const start = (): void => {
    if (page) return setAsking(true);
    applyPlan(
      'translate',
      { file: original, code: language.code },
      `The ${language.name} pages now show this copy.`,
    ).then((made) => made.file && open(made.file), announceFault);
  };
  return (
    <li>
      <p>
        <strong>{name}</strong>
        <small>{kind === 'page' ? (translated ?? page)?.route : kindNames[kind]}</small>
      </p>
      {translated?.isDraft && <span className="badge">Draft</span>}
      {file === undefined ? (
        <button type="button" className="button" aria-label={`Translate ${name}`} onClick={start}>
          Translate
        </button>
      ) : (
        <a className="button" href={hashOf(file)} aria-label={`${state === 'stale' ? 'Update' : 'Open'} ${name}`}>
          {state === 'stale' ? 'Update' : 'Open'}
        </a>
      )}
      {isAsking && page && <TranslateDialog page={page} language={language} onClose={() => setAsking(false)} />}
    </li>
  );
}

function Standing({ language }: { language: Language }): ReactNode {
  const overview = useOverview();
  const [query, setQuery] = useState('');
  const all = useCall('translations', {});
  if (!all) return <p className="hint">Looking through the pages…</p>;
  const pages = new Map(overview.pages.map((page, index) => [page.file, { ...page, index }]));
  const rows = all
    .filter((row) => row.language === language.code)
    .toSorted(
      (a, b) =>
        kindOrder.indexOf(a.kind) - kindOrder.indexOf(b.kind) ||
        (pages.get(a.original)?.index ?? 0) - (pages.get(b.original)?.index ?? 0),
    );
  const found = rows.filter(({ original }) => {
    const page = pages.get(original);
    return matches(query, page ? `${page.title} ${page.route}` : nameOfFile(overview, original));
  });
  const isUnderWay = ({ file = '', isMostlyUnchanged }: Row): boolean =>
    isMostlyUnchanged || pages.get(file)?.isDraft === true;
  const groups = [
    {
      title: 'Out of date',
      hint: `The ${nameOfLanguage(overview, undefined)} has changed since these were translated.`,
      rows: found.filter(({ state }) => state === 'stale'),
    },
    {
      title: 'Under way',
      hint: 'These are drafts, or still read mostly as their originals do.',
      rows: found.filter((row) => row.state === 'current' && isUnderWay(row)),
    },
    {
      title: 'Not translated',
      hint: 'A page brings along its template, and what it shares with other pages.',
      rows: found.filter(({ state }) => state === 'missing'),
    },
    { title: 'Up to date', hint: '', rows: found.filter((row) => row.state === 'current' && !isUnderWay(row)) },
  ].filter((group) => group.rows.length > 0);
  return (
    <>
      {rows.length > 10 && <SearchBox label="Find a page to translate" query={query} onChange={setQuery} />}
      {groups.length === 0 && (
        <p className="hint">{query ? 'No page was found.' : 'Something in the site settings needs mending first.'}</p>
      )}
      {groups.map(({ title, hint, rows: members }) => (
        <section key={title} aria-label={title}>
          <h2>
            {title} <small>{members.length}</small>
          </h2>
          <p className="hint">{hint}</p>
          <ul className="translation-list">
            {members.slice(0, mostShown).map((row) => (
              <RowView key={row.original} row={row} language={language} />
            ))}
            {members.length > mostShown && (
              <li className="hint">Search to find the other {members.length - mostShown}.</li>
            )}
          </ul>
        </section>
      ))}
    </>
  );
}

/** A language goes only once it has no pages, so that nothing that visitors know is lost with it. */
function RemoveButton({ language }: { language: Language }): ReactNode {
  const overview = useOverview();
  const isOwn = ({ file }: { file: string }): boolean => languageOf(overview, file)?.code === language.code;
  if (overview.pages.some(isOwn)) return null;
  const files = overview.parts.filter(isOwn).map(({ file }) => file);
  const remove = async (): Promise<void> => {
    await loadFiles(files);
    editFiles(Object.fromEntries(files.map((file) => [file, () => null])));
    announce(`${language.name} is removed.`);
  };
  return (
    <button type="button" className="button" onClick={() => void remove().catch(announceFault)}>
      Remove {language.name}
    </button>
  );
}

/** The site's languages, and how far each has come. */
export function LanguagesScreen({ code }: { code: string }): ReactNode {
  const [main, ...others] = useOverview().languages;
  const [isAdding, setAdding] = useState(false);
  const language = others.find((entry) => entry.code === code) ?? others[0];
  return (
    <div className="languages">
      <header>
        <h1>Languages</h1>
        <button
          type="button"
          className="button"
          data-look={language ? undefined : 'primary'}
          onClick={() => setAdding(true)}
        >
          <Glyph of={Plus} /> Add a language
        </button>
      </header>
      {language ? (
        <>
          <nav aria-label="Languages">
            {others.map((entry) => (
              <a
                key={entry.code}
                href={hashOfScreen('languages', entry.code)}
                aria-current={entry === language ? 'page' : undefined}
              >
                {entry.name}
              </a>
            ))}
          </nav>
          <Standing key={language.code} language={language} />
          <RemoveButton language={language} />
        </>
      ) : (
        <p>
          Your site is in {main?.name}. Add a language, and translate as many pages as you like: visitors get a switch
          between them.
        </p>
      )}
      {isAdding && (
        <AddLanguageDialog onAdded={(added) => openScreen('languages', added)} onClose={() => setAdding(false)} />
      )}
    </div>
  );
}
