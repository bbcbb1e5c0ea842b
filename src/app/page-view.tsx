import { memo, useEffect, useRef, type ReactNode } from 'react';
import type { ViewModule } from '../blocks/view-module.ts';
import { visuallyHidden } from '../theme/base.styles.ts';
import { carryOnPlain } from '../theme/behaviour/plain-blocks.ts';
import { FaultBoundary } from '../theme/fault-boundary.tsx';
import type { AppPage, PageSection } from './page-model.ts';

export type Views = ReadonlyMap<string, ViewModule>;

function attributesOf({ id, type, tone }: PageSection): object {
  return { id, 'data-block': type, 'data-tone': tone };
}

function PlainSection({ section }: { section: PageSection }): ReactNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (section.props && element.current) carryOnPlain(element.current);
  }, [section]);
  return (
    <section
      ref={element}
      {...attributesOf(section)}
      dangerouslySetInnerHTML={{ __html: section.html ?? '' }}
      suppressHydrationWarning
    />
  );
}

function Section({ section, views }: { section: PageSection; views: Views }): ReactNode {
  const plain = <PlainSection section={section} />;
  const View = views.get(section.type)?.View;
  if (!section.props || !View) return plain;
  return (
    <FaultBoundary fallback={plain}>
      <section {...attributesOf(section)}>
        <View block={section.props} level={section.level} />
      </section>
    </FaultBoundary>
  );
}

/** The blocks of a page. A live block that fails, or whose code never came, stays as the HTML it was built as. */
export const PageView = memo(function PageView({ page, views }: { page: AppPage; views: Views }): ReactNode {
  return (
    <>
      {page.hiddenHeading && <h1 className={visuallyHidden}>{page.hiddenHeading}</h1>}
      {page.sections.map((section, index) => (
        <Section key={index} section={section} views={views} />
      ))}
      {page.records?.map((record, index) => (
        <script key={index} type="application/ld+json" dangerouslySetInnerHTML={{ __html: record }} />
      ))}
    </>
  );
});
