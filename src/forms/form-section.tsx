import { Actions, classes, Intro } from 'mainstreet/block';
import type { ComponentProps, ReactNode } from 'react';
import { BusinessDetails } from './business-details.tsx';
import { Form, type FormProps } from './form.tsx';
import { layout } from './styles.ts';

type IntroProps = ComponentProps<typeof Intro>;

interface Props extends FormProps {
  block: IntroProps['block'] & Partial<Pick<ComponentProps<typeof Actions>, 'actions'>> & { showDetails?: boolean };
  level: IntroProps['level'];
}

/** A form, with its heading and the business's details beside it. */
export function FormSection({ block, level, ...form }: Props): ReactNode {
  const hasAside = block.showDetails === true || Boolean(block.actions?.length);
  const hasWords = hasAside || Boolean(block.heading ?? block.text ?? block.eyebrow);
  return (
    <div className={hasWords ? `${classes.band} ${layout}` : classes.band} data-shape={hasWords ? 'beside' : undefined}>
      <Intro block={block} level={level} />
      <Form {...form} />
      {hasAside && (
        <div>
          {block.showDetails && <BusinessDetails />}
          <Actions actions={block.actions} quiet />
        </div>
      )}
    </div>
  );
}
