import { Check } from 'lucide';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import type { Problem } from '../../protocol/calls.ts';
import type { ChecklistAnswer } from '../../protocol/launch.ts';
import { Glyph } from '../parts/glyph.tsx';
import { ProblemList } from '../parts/problem-list.tsx';
import { useCall } from '../parts/use-answer.ts';
import { nameOfPath } from '../state/names.ts';
import { open } from '../state/places.ts';
import { settingsFile, sourceOf } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import './launch.css';
import { FormerDetails } from './former-details.tsx';
import { MailSetup } from './mail-setup.tsx';
import { TaskRow } from './task-row.tsx';
import { keyOf, statusOf, tasksOf, type GroupName, type Task } from './tasks.ts';

/** Errors come last, so that one which appears while typing moves no field. */
const groups: [name: GroupName, title: string, introduction: string][] = [
  ['details', 'Your details', 'They are typed once, and every page takes them from here.'],
  ['confirm', 'Things to confirm', 'These were filled in for you. Look each one over, put it right, and confirm it.'],
  ['samples', 'Samples', 'These are made up, to show the idea. Replace each with a real one, or remove it.'],
  ['standIns', 'Stand-in addresses', 'These lead nowhere. Type the real address, or remove it wherever it shows.'],
  [
    'mail',
    'E-mail delivery',
    'Your forms send their messages through a service called EmailJS, which gives you three keys.',
  ],
  ['starter', 'Starter text', 'These still have the words that a new section starts with.'],
  ['errors', 'Things to mend', 'The site cannot be published with these.'],
];

const mostWarnings = 30;
const otherDetails = ['address', 'hours', 'logo', 'description', 'theme'];

/** A stand-in that has been typed over is settled, whatever else stops the check. */
function stillStands({ code, file, path, subject = '' }: Problem): boolean {
  const value = valueAt(sourceOf(file), path);
  return code !== 'placeholder-detail' || typeof value !== 'string' || value.includes(subject);
}

function Group({ title, left, children }: { title: string; left: number; children: ReactNode }): ReactNode {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const hadFocus = useRef(false);
  // A button goes with the row that it settles, which would leave the keyboard at the top of the screen.
  useEffect(() => {
    if (hadFocus.current && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [left]);
  return (
    <section aria-labelledby={id}>
      <header>
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {left > 0 ? (
          <span className="badge">{left} left</span>
        ) : (
          <span className="launch-done">
            <Glyph of={Check} /> Done
          </span>
        )}
      </header>
      <div
        onFocus={() => (hadFocus.current = true)}
        onBlur={({ relatedTarget }) => (hadFocus.current = !relatedTarget)}
      >
        {children}
      </div>
    </section>
  );
}

function Steps({ answer }: { answer: ChecklistAnswer }): ReactNode {
  const { version } = useOverview();
  const hasUnsaved = useStudio(({ drafts }) => Object.keys(drafts).length > 0);
  const warnings = (useStudio(({ preview }) => preview?.problems) ?? []).filter(
    ({ severity, code }) => severity === 'warning' && !answer.problems.some((problem) => problem.code === code),
  );
  const [held, setHeld] = useState<Task[]>([]);
  // A half-typed phone number stops the check, and must not make the other rows look settled.
  const [lastComplete, setLastComplete] = useState(answer);
  if (answer.isComplete && answer !== lastComplete) setLastComplete(answer);
  const standing = answer.isComplete || !lastComplete.isComplete ? [] : lastComplete.problems.filter(stillStands);
  const tasks = tasksOf([...answer.problems, ...standing], held);
  const hold = (task: Task): void =>
    setHeld((before) => (before.some((other) => keyOf(other) === keyOf(task)) ? before : [...before, task]));

  const left = tasks.filter(({ problem }) => problem);
  const shown = lastComplete.isComplete ? groups : groups.filter(([name]) => name === 'details' || name === 'errors');
  const done = lastComplete.isComplete ? shown.filter(([name]) => !left.some(({ group }) => group === name)).length : 0;
  const status = statusOf(answer, version, hasUnsaved);
  const statusWords = {
    open: `${plural(left.length, 'thing')} to settle before the site goes live.`,
    unsaved: 'Everything is settled. Press Save to finish.',
    checking: 'Checking the saved site…',
    ready: 'The site is saved and ready to go live. Press Publish to put it online.',
  };
  const body = (name: GroupName, introduction: string): ReactNode => {
    const rows = tasks.filter(({ group }) => group === name);
    const [first] = rows;
    if (!first) return null;
    return (
      <>
        <p>{introduction}</p>
        {name === 'mail' ? (
          <div onFocus={() => hold(first)}>
            <MailSetup />
          </div>
        ) : (
          <ul className="launch-tasks">
            {rows.map((task) => (
              <TaskRow
                key={keyOf(task)}
                task={task}
                onTyping={hold}
                // The places of the held rows may shift.
                onRemove={() => setHeld(held.filter(({ group }) => group !== name))}
              />
            ))}
          </ul>
        )}
        {name === 'details' && (
          <div className="launch-more">
            Also make these your own:
            {otherDetails.map((key) => (
              <button key={key} type="button" className="button" onClick={() => open(settingsFile, [key])}>
                {nameOfPath([key], settingsFile)}
              </button>
            ))}
          </div>
        )}
      </>
    );
  };
  return (
    <>
      <div className="launch-status" data-status={status}>
        <p role="status">{statusWords[status]}</p>
        <progress aria-label="Steps done" max={groups.length} value={done} />
        <small>
          {done} of {groups.length} steps done
        </small>
      </div>
      {answer.isComplete && <FormerDetails />}
      {shown.map(([name, title, introduction]) => (
        <Group key={name} title={title} left={left.filter(({ group }) => group === name).length}>
          {body(name, introduction)}
        </Group>
      ))}
      {warnings.length > 0 && (
        <section aria-label="Worth a look">
          <h2>Worth a look</h2>
          <p>These do not stop the site from going live.</p>
          <ProblemList problems={warnings.slice(0, mostWarnings)} />
        </section>
      )}
    </>
  );
}

export function Checklist(): ReactNode {
  const answer = useCall('checklist', {});
  return (
    <div className="checklist">
      <h1>Launch checklist</h1>
      {answer ? <Steps answer={answer} /> : <p role="status">Checking the site…</p>}
    </div>
  );
}
