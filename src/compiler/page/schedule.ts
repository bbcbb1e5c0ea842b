import { isRealDate } from '../../fields/date.ts';
import type { Finding } from '../../source/finding.ts';
import { blame, child, type Traced } from '../../source/traced.ts';
import { addDays, wallClock } from '../../theme/opening-hours.ts';
import type { Context } from '../read/context.ts';
import type { PageFile } from './summary.ts';

/** Without a time zone it is the day in UTC, so that every machine builds the same pages. */
export function todayIn(context: Context | undefined, now = new Date()): string {
  const timeZone = context?.settings.hours?.timeZone;
  return timeZone ? wallClock(now, timeZone).date : now.toISOString().slice(0, 10);
}

export function scheduleOf(page: Traced, today: string): Pick<PageFile, 'isDraft' | 'publishOn'> {
  if (child(page, 'draft')?.value === true) return { isDraft: true };
  const day = child(page, 'publishOn')?.value;
  // One that is no date must be an error, which it would not be in a draft.
  if (typeof day !== 'string' || !isRealDate(day)) return { isDraft: false };
  return { isDraft: day > today, publishOn: day };
}

/** Whether a page's link would lead nowhere on the day that the page comes out. */
export function comesOutBefore(page: PageFile | undefined, target: PageFile): boolean {
  if (!target.isDraft) return false;
  if (!page?.isDraft) return true;
  return page.publishOn !== undefined && (target.publishOn === undefined || page.publishOn < target.publishOn);
}

/** An article that is out before the day in its byline. A day's grace allows for a site that names no time zone. */
export function earlyArticle(page: Traced, today: string): Finding[] {
  const article = child(page, 'article');
  const published = article && child(article, 'published');
  if (typeof published?.value !== 'string' || published.value <= addDays(today, 1)) return [];
  return [
    {
      code: 'future-article',
      at: blame(published),
      subject: published.value,
      message: `This article is dated ${published.value}, but is published already, and comes first among the newest.`,
      hint: `Add "publishOn": "${published.value}" to the page to hold it back until then, or correct the date.`,
    },
  ];
}
