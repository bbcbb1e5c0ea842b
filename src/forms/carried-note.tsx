import type { ReactNode } from 'react';
import * as styles from './styles.ts';
import type { FormWords } from './words.ts';

interface Props {
  label: string;
  value: string;
  words: FormWords;
  remove: (path: string, nothing: null) => void;
}

/** Shows what came along from the page before, a topic or a branch, and lets the visitor drop it. */
export function CarriedNote({ label, value, words, remove }: Props): ReactNode {
  return (
    <div className={styles.topic}>
      <p>
        {`${label}: `}
        <strong>{value}</strong>
      </p>
      <button
        type="button"
        onClick={({ currentTarget }) => {
          currentTarget.form?.querySelector<HTMLElement>('[data-field]')?.focus();
          remove(location.pathname, null);
        }}
      >
        {words.topicRemove}
      </button>
    </div>
  );
}
