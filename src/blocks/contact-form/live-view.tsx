import { Actions, classes, Intro, useWords, type ViewProps } from 'mainstreet/block';
import type { ReactNode } from 'react';
import { BusinessDetails } from './business-details.tsx';
import { Form } from './form.tsx';
import type { contactForm, ContactFormExtras } from './schema.ts';
import { layout } from './styles.ts';
import { ownWords } from './words.ts';

export function View({ block, level }: ViewProps<typeof contactForm, ContactFormExtras>): ReactNode {
  const words = useWords(ownWords);
  const hasAside = block.showDetails === true || Boolean(block.actions?.length);
  const hasWords = hasAside || Boolean(block.heading ?? block.text ?? block.eyebrow);
  return (
    <div className={hasWords ? `${classes.band} ${layout}` : classes.band} data-shape={hasWords ? 'beside' : undefined}>
      <Intro block={block} level={level} />
      <Form
        options={block}
        draftKey={block.draftKey}
        submitLabel={block.submitLabel ?? (block.variant === 'newsletter' ? words.subscribe : words.send)}
      />
      {hasAside && (
        <div>
          {block.showDetails && <BusinessDetails />}
          <Actions actions={block.actions} quiet />
        </div>
      )}
    </div>
  );
}
