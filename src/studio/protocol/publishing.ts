export type { History, Version } from '../../deploy/history.ts';
export type { Clash, Side } from '../../deploy/join.ts';
export type { Obstacle } from '../../deploy/obstacles.ts';
export type { Review, Status } from '../../deploy/publisher.ts';
export type { Outcome } from '../../deploy/send.ts';

/** A page of an earlier version of the site. */
export interface OldPage {
  /** All the pages of that version. */
  pages: { file: string; title: string; route: string }[];
  /** The one that was asked for, or the first if that version lacks it. */
  file: string;
  /** Absent if it cannot be drawn. */
  html?: string | undefined;
  /** False if a section is left out, such as one whose kind no longer exists. */
  isWhole: boolean;
}
