import { useSite, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { FormSection } from '../../forms/form-section.tsx';
import { fieldsFor } from './fields.ts';
import type { contactForm, ContactFormExtras } from './schema.ts';

export function View({ block, level }: ViewProps<typeof contactForm, ContactFormExtras>): ReactNode {
  const words = { ...useSite().words, ...block.words };
  const { variant = 'full' } = block;
  const isSignUp = variant === 'newsletter';
  return (
    <FormSection
      block={block}
      level={level}
      fields={fieldsFor(block, words)}
      words={words}
      draftKey={block.draftKey}
      subject={variant === 'full' ? '' : (block.subject ?? words[`${variant}Subject`])}
      submitLabel={block.submitLabel ?? (isSignUp ? words.subscribe : words.send)}
      isSignUp={isSignUp}
    />
  );
}
