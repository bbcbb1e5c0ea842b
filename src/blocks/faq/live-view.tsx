import { SideSection, Text, type ViewProps } from 'mainstreet/block';
import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import type { faq, FaqExtras } from './schema.ts';
import { ShareLinks } from './share.tsx';
import { list } from './styles.ts';

/** Answers that share this name close one another, with or without script. */
const group = 'faq';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const questions = [...(event.currentTarget.parentElement?.parentElement?.querySelectorAll('summary') ?? [])];
  const current = questions.indexOf(event.currentTarget);
  const targets: Record<string, number> = {
    ArrowDown: (current + 1) % questions.length,
    ArrowUp: current - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  questions.at(target)?.focus();
}

/** For browsers from before <details name>. */
function closeOthers({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
  if (!currentTarget.open) return;
  for (const other of document.querySelectorAll<HTMLDetailsElement>(`details[name=${group}]`))
    other.open &&= other === currentTarget;
}

export function View({ block, level }: ViewProps<typeof faq, FaqExtras>): ReactNode {
  const single = block.mode !== 'multiple';
  return (
    <SideSection block={block} level={level} shape="beside">
      <div className={list}>
        {block.items.map(({ question, answer }, index) => (
          // A visitor may open an answer before the script arrives.
          <details
            key={index}
            id={block.ids[index]}
            name={single ? group : undefined}
            onToggle={single ? closeOthers : undefined}
            suppressHydrationWarning
          >
            {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- a summary is interactive by itself */}
            <summary onKeyDown={moveFocus}>{question}</summary>
            <Text html={answer} />
            {block.share && (
              <ShareLinks
                url={`${block.pageUrl}#${block.ids[index] ?? ''}`}
                question={question}
                answer={answer}
                inPopup={block.share === 'popup'}
              />
            )}
          </details>
        ))}
      </div>
    </SideSection>
  );
}
