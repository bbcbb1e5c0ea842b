import { createElement, type ReactNode } from 'react';
import type { Action } from '../../format/fields.ts';
import type { Html, Resolved } from '../../format/resolved.ts';
import { Points, SampleLabel, Specs, Text } from './details.tsx';
import { Actions } from './links.tsx';
import * as styles from './section.styles.ts';

/** The fields that blocks share, as their views receive them. */
interface SectionFields {
  eyebrow?: string;
  heading?: string;
  text?: Html;
  sample?: boolean;
  points?: string[];
  specs?: { label: string; value: string }[];
  actions?: Resolved<Action>[];
  note?: string;
}

interface Props {
  block: SectionFields;
  level: number;
  children?: ReactNode;
}

/** A word of this many letters may be wider than a phone. */
const longWord = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{14,}/gu;

export function Heading({ level, children }: { level: number; children: ReactNode }): ReactNode {
  if (!children) return null;
  const lengths = typeof children === 'string' ? children.match(longWord)?.map(({ length }) => length) : undefined;
  const hints = lengths && { 'data-long-word': '', style: { '--letters': Math.max(...lengths) } };
  return createElement(`h${Math.min(level, 6)}`, hints, children);
}

/** The level of the headings inside a block: one below its own, if it has one. */
export function innerLevel(block: SectionFields, level: number): number {
  return block.heading ? level + 1 : level;
}

export function Intro({ block: { eyebrow, heading, text, sample }, level }: Props): ReactNode {
  if (!eyebrow && !heading && !text && !sample) return null;
  return (
    <div className={styles.intro}>
      {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
      <Heading level={level}>{heading}</Heading>
      <Text html={text} />
      <SampleLabel sample={sample} />
    </div>
  );
}

export function Note({ note }: { note: string | undefined }): ReactNode {
  return note && <p className={styles.note}>{note}</p>;
}

/** The usual block: its introduction above its content, then its buttons and small print. */
export function Section({
  block,
  level,
  children,
  slim,
  unprinted,
}: Props & { slim?: boolean; unprinted?: boolean }): ReactNode {
  return (
    <div className={styles.band} data-shape={slim ? 'slim' : 'stacked'} data-print={unprinted ? 'no' : undefined}>
      <Intro block={block} level={level} />
      {children}
      <Actions actions={block.actions} quiet />
      <Note note={block.note} />
    </div>
  );
}

/** A block whose words stand beside its content on a wide screen. */
export function SideSection({ block, level, children, shape }: Props & { shape: 'beside' | 'halves' }): ReactNode {
  const { eyebrow, heading, text, sample, points, specs, actions, note } = block;
  const hasWords = [eyebrow, heading, text, sample, points?.length, specs?.length, actions?.length, note].some(Boolean);
  return (
    <div className={styles.band} data-shape={hasWords ? shape : undefined}>
      {hasWords && (
        <div className={styles.words}>
          <Intro block={block} level={level} />
          <Points points={points} />
          <Specs specs={specs} />
          <Actions actions={actions} quiet={shape === 'beside'} />
          <Note note={note} />
        </div>
      )}
      {children}
    </div>
  );
}

interface GridProps {
  count: number;
  /** The editor's choice, which wins over what follows from the count. */
  perRow?: number | undefined;
  /** The items hold too much for four abreast. */
  roomy?: boolean;
  /** The items are small rows, which may stretch to fill a short last line. */
  tight?: boolean;
  className?: string;
  children: ReactNode;
}

/** The number abreast that leaves the last row fullest. */
function bestFit({ count, roomy, tight }: GridProps): number {
  if (count <= 3) return count;
  if (roomy) return count === 4 && !tight ? 2 : 3;
  const gapsWith = (columns: number): number => (columns - (count % columns)) % columns;
  return gapsWith(4) < gapsWith(3) || (count % 3 === 1 && count % 4 === 2 && !tight) ? 4 : 3;
}

export function Grid(props: GridProps): ReactNode {
  const { count, perRow, tight, className, children } = props;
  const columns = perRow ?? bestFit(props);
  return (
    <ul
      className={className ? `${styles.grid} ${className}` : styles.grid}
      data-columns={columns}
      data-pairs={tight && !perRow && columns === 3 && count % 3 === 1 ? '' : undefined}
      data-tight={tight ? '' : undefined}
    >
      {children}
    </ul>
  );
}
