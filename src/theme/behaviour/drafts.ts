import { recall, remember } from './tab-storage.ts';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type FormValues = Record<string, string>;

export function fieldsOf(form: HTMLFormElement): Field[] {
  return [...form.querySelectorAll<Field>('[data-field]')];
}

function isTick(field: Field): field is HTMLInputElement {
  return /radio|checkbox/.test(field.type);
}

/** What a field holds, which is nothing for a box that is not ticked. */
export function valueOf(field: Field): string {
  return isTick(field) && !field.checked ? '' : field.value;
}

/** Ticked boxes of one name give a line each. */
export function valuesOf(form: HTMLFormElement): FormValues {
  const values: FormValues = {};
  for (const field of fieldsOf(form))
    values[field.name] = [values[field.name], valueOf(field)].filter(Boolean).join('\n');
  return values;
}

/** The drafts that storage refused, and that would go with the page. */
const unsaved = new Set<string>();

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

function setDraft(key: string, values: FormValues | null): void {
  if (remember(`draft:${key}`, values) || !values) unsaved.delete(key);
  else unsaved.add(key);
  // The listener is there only when needed, since it keeps a page out of some browsers' back-forward cache.
  if (unsaved.size > 0) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
}

function saveDraft(form: HTMLFormElement): void {
  const values = valuesOf(form);
  setDraft(form.dataset['draft'] ?? '', Object.values(values).some(Boolean) ? values : null);
}

export function readDraft(key: string): FormValues | undefined {
  const draft = recall(`draft:${key}`);
  return typeof draft === 'object' && draft !== null ? (draft as FormValues) : undefined;
}

export function clearDraft(key: string): void {
  setDraft(key, null);
}

/** Puts saved text back into the empty fields of every form on the page. */
export function restoreDrafts(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[data-draft]')) {
    const draft = readDraft(form.dataset['draft'] ?? '');
    const typed = valuesOf(form);
    for (const field of fieldsOf(form)) {
      const saved = draft?.[field.name];
      if (!saved || typed[field.name]) continue;
      if (isTick(field)) field.checked = saved.split('\n').includes(field.value);
      else field.value = saved;
      // A choice that is no longer offered would leave its menu blank.
      if (!field.value) field.value = '';
    }
  }
}

/** Saves what is typed into any form, from before the app starts, so that nothing the app does can lose it. */
export function keepDrafts(): void {
  restoreDrafts();
  document.querySelectorAll<HTMLFormElement>('form[data-draft]').forEach(saveDraft);
  document.addEventListener('input', ({ target }) => {
    const form = target instanceof Element && target.closest<HTMLFormElement>('form[data-draft]');
    if (form) saveDraft(form);
  });
}
