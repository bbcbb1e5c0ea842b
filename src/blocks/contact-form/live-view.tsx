import type { ReactNode } from 'react';
import type { ViewProps } from '../../format/block.ts';
import { Actions } from '../../theme/parts/links.tsx';
import { band } from '../../theme/parts/section.styles.ts';
import { Intro } from '../../theme/parts/section.tsx';
import { useSite } from '../../theme/site-context.ts';
import { BusinessDetails } from './business-details.tsx';
import { Form } from './form.tsx';
import type { contactForm, ContactFormExtras } from './schema.ts';
import { layout } from './styles.ts';

export function View({ block, level }: ViewProps<typeof contactForm, ContactFormExtras>): ReactNode {
  const { words } = useSite();
  const hasAside = block.showDetails === true || Boolean(block.actions?.length);
  const hasWords = hasAside || Boolean(block.heading ?? block.text ?? block.eyebrow);
  return (
    <div className={hasWords ? `${band} ${layout}` : band} data-shape={hasWords ? 'beside' : undefined}>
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
