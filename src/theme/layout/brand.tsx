import type { ReactNode } from 'react';
import { PictureView } from '../parts/picture.tsx';
import { useSite } from '../site-context.ts';
import { brand } from './brand.styles.ts';

export function Brand({ eager }: { eager?: boolean }): ReactNode {
  const { name, logo, homeHref } = useSite();
  const Tag = homeHref ? 'a' : 'div';
  return (
    <Tag className={brand} href={homeHref}>
      <PictureView picture={logo} width={36} eager={eager} />
      {name}
    </Tag>
  );
}
