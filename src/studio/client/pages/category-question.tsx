import { useId, useState, type ReactNode } from 'react';

/** One of the categories in use, or a new one, which counts once the field is left. */
export function CategoryQuestion({
  value,
  known,
  onChange,
}: {
  value: string;
  known: readonly string[];
  onChange: (category: string) => void;
}): ReactNode {
  const id = useId();
  const [isNew, setNew] = useState(false);
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        Listed under
      </label>
      <select
        id={id}
        value={isNew ? ' ' : value}
        onChange={({ target }) => {
          setNew(target.value === ' ');
          if (target.value !== ' ') onChange(target.value);
        }}
      >
        {value === '' && <option value="">No category</option>}
        {known.map((name) => (
          <option key={name}>{name}</option>
        ))}
        <option value=" ">A new category…</option>
      </select>
      {isNew && (
        <input
          aria-label="Name of the new category"
          onBlur={({ target }) => target.value.trim() && onChange(target.value.trim())}
        />
      )}
    </div>
  );
}
