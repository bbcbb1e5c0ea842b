import { Check } from 'lucide';
import { useId, type ReactNode } from 'react';
import { valueAt } from '../../../format/json.ts';
import { plural } from '../../../messages/counts.ts';
import { partAt } from '../../protocol/branches.ts';
import { stepsAlong } from '../../protocol/steps.ts';
import { Field } from '../form/field.tsx';
import { Glyph } from '../parts/glyph.tsx';
import { onSingleClick } from '../parts/single-click.ts';
import { inOwnersWords } from '../problems/wording.ts';
import { announce, remove } from '../state/edits.ts';
import { nameOfFile, nameOfPath, summaryOf } from '../state/names.ts';
import { open } from '../state/places.ts';
import { settingsFile, useSource } from '../state/source.ts';
import { useOverview, useStudio } from '../state/store.ts';
import { removePart } from './removal.ts';
import { SampleActions } from './sample-control.tsx';
import type { Task } from './tasks.ts';

/** A longer text is changed on its page. */
const longestInRow = 200;

interface TaskRowProps {
  task: Task;
  onTyping: (task: Task) => void;
  onRemove: () => void;
}

export function TaskRow({ task, onTyping, onRemove }: TaskRowProps): ReactNode {
  const id = useId();
  const overview = useOverview();
  const isHosted = useStudio(({ editor }) => editor !== undefined);
  const { group, file, problem } = task;
  const path = group === 'samples' ? task.path.slice(0, -1) : task.path;
  const source = useSource(file);
  const steps = stepsAlong(overview, file, source, path);
  const { value, schema = {}, block } = steps.at(-1) ?? {};
  const isRequired = steps.at(-2)?.schema.required?.includes(String(path.at(-1))) === true;

  // Until the next answer, a row may point at what has moved up into the place of a removed sample.
  if (group === 'samples' && valueAt(value, ['sample']) !== true) return null;

  const toConfirm = problem?.code === 'unconfirmed-setting' ? problem.subject : undefined;
  const note = toConfirm === undefined ? undefined : valueAt(source, ['confirm', toConfirm]);
  const isShort = typeof value === 'number' || (typeof value === 'string' && value.length <= longestInRow);
  const isTypedHere =
    source !== undefined && (group === 'details' || (isShort && group !== 'errors' && path[0] !== 'confirm'));

  // An address is known by the link that it belongs to, and goes with it.
  const itemDepth = path.findLastIndex((key) => typeof key === 'number') + 1;
  const item = itemDepth > 0 ? steps[itemDepth] : undefined;
  const removable =
    item && !item.block ? path.slice(0, itemDepth) : file === settingsFile && path[0] === 'values' && path;
  const itemName = group === 'standIns' && itemDepth < path.length ? summaryOf(item?.value) : undefined;
  const sampleName = group === 'samples' ? (summaryOf(value) ?? block?.title) : undefined;
  const name = sampleName ?? itemName ?? (nameOfPath(path, file).split(' › ').at(-1) || nameOfFile(overview, file));
  const shownOn = file === settingsFile ? 0 : (partAt(overview, file)?.pageCount ?? 0);
  const where = [nameOfFile(overview, file), nameOfPath(path, file)].filter(Boolean).join(' › ');

  const wording = problem && inOwnersWords(problem);
  // A field shows its own errors, and the heading of a group says what its rows have in common.
  const isSaid =
    group === 'samples' || (isTypedHere && (group === 'standIns' || problem?.code !== 'placeholder-detail'));
  // A hosted studio's editors may not change the site's address, as the field itself says.
  const hint = isHosted && file === settingsFile && path.join() === 'url' ? '' : (wording?.hint ?? '');
  const words =
    typeof note === 'string' ? `${note} Then press Confirm.` : !isSaid && wording && `${wording.message} ${hint}`;
  return (
    <li className="launch-task" data-settled={!problem}>
      <div role="group" aria-label={isTypedHere ? undefined : name} aria-describedby={id}>
        <div className="launch-subject" onFocus={isTypedHere ? () => onTyping(task) : undefined}>
          {isTypedHere ? (
            <Field
              file={file}
              path={path}
              label={name}
              schema={schema}
              value={value}
              isOptional={group === 'details' && !isRequired}
            />
          ) : (
            <strong>{name}</strong>
          )}
          <p id={id} className="launch-note">
            {words}
          </p>
          {group !== 'details' && (
            <button type="button" className="launch-place" onClick={() => open(file, path)}>
              Open {where}
              {shownOn > 1 && ` (on ${plural(shownOn, 'page')})`}
            </button>
          )}
        </div>
        {group === 'samples' ? (
          <SampleActions file={file} path={path} />
        ) : (
          <div className="launch-actions">
            {toConfirm !== undefined && note !== undefined && (
              <button
                type="button"
                className="button"
                aria-label={`Confirm ${name}`}
                onClick={onSingleClick(() => {
                  remove(file, ['confirm', toConfirm]);
                  announce(`Confirmed “${name}”.`);
                })}
              >
                Confirm
              </button>
            )}
            {problem && group === 'standIns' && removable && (
              <button
                type="button"
                className="button"
                aria-label={`Remove ${name}`}
                onClick={onSingleClick(() => {
                  onRemove();
                  removePart(file, removable, `“${name}”`);
                })}
              >
                Remove
              </button>
            )}
            {!problem && group !== 'details' && (
              <span className="launch-done">
                <Glyph of={Check} /> Done
              </span>
            )}
          </div>
        )}
      </div>
    </li>
  );
}
