import { fieldsOf, restoreDrafts, valueOf } from './drafts.ts';
import { topicAt } from './topics.ts';

/** A `mailto:` address with a subject and a text. */
export function mailtoAddress(recipient: string, subject: string, text: string): string {
  const query = new URLSearchParams({ subject, body: text.replace(/\r?\n/g, '\r\n') });
  return `mailto:${recipient}?${query.toString().replaceAll('+', '%20')}`;
}

/** Shows the note that a form carries for this case, and keeps what is typed in its email link. */
function offerEmail(form: HTMLFormElement): void {
  const note = form.querySelector<HTMLElement>('[data-standby]');
  if (!note) return;
  note.hidden = false;
  const link = note.querySelector('a');
  if (!link) return;
  const update = (): void => {
    const lines = fieldsOf(form)
      .filter(valueOf)
      .map(
        (field) =>
          `${(field.closest('fieldset')?.querySelector('legend > *') ?? field.labels?.[0])?.textContent}: ${field.querySelector(':checked')?.textContent ?? field.value}`,
      );
    link.href = mailtoAddress(link.pathname, topicAt(location.pathname)?.about ?? document.title, lines.join('\n'));
  };
  update();
  form.addEventListener('input', update);
}

/** Makes the best of built HTML whose script has failed. `data-plain` hides the controls that would do nothing. */
export function carryOnPlain(area: HTMLElement): void {
  area.dataset['plain'] = '';
  restoreDrafts();
  area.querySelectorAll('form').forEach(offerEmail);
}
