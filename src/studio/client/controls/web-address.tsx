import { useId, type ReactNode } from 'react';
import type { FieldProps } from '../form/shape.ts';
import { setField } from '../state/edits.ts';
import { Labelled, useInputAttributes } from './frame.tsx';
import { TypedInput } from './typed-input.tsx';

/** The site's own address. No page can be drawn without one, so half of one is never stored. */
export function WebAddressControl(field: FieldProps): ReactNode {
  const { file, path, schema, value } = field;
  const id = useId();
  const take = (typed: string): string | undefined => {
    const address = /^https?:\/\//i.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
    const tidied = address.replace(/^\w+:\/\/[^/]*/, (start) => start.toLowerCase());
    if (!new RegExp(schema.pattern ?? '').test(tidied) || !/\w\.\w|localhost/.test(tidied))
      return 'Type it as you would in a browser, such as www.your-shop.com.';
    setField(file, path, tidied, true);
    return undefined;
  };
  return (
    <Labelled field={field} id={id}>
      <TypedInput
        {...useInputAttributes(field, id)}
        inputMode="url"
        shown={typeof value === 'string' ? value : ''}
        take={take}
        restore={() => setField(file, path, value, true)}
      />
    </Labelled>
  );
}
