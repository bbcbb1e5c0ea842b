import type { TypedMenuItem } from '../../format/menu.ts';
import type { Report } from '../../source/finding.ts';
import { child, itemsOf, type Traced } from '../../source/traced.ts';

/** What the schema cannot say of a valid menu. */
export function checkMenu(menu: Traced | undefined, report: Report): void {
  for (const item of itemsOf(menu)) {
    const { href, links, pages, button } = item.value as TypedMenuItem;
    const isDropDown = links !== undefined || pages !== undefined;
    if (href === undefined && !isDropDown)
      report({
        code: 'missing-key',
        at: item.origin,
        subject: 'href',
        detail: { wanted: { type: 'string', field: 'link', title: 'Link' } },
        message: 'This menu item needs "href".',
        hint: 'Add "href", or make it a drop-down with "links" or "pages".',
      });
    if (button && isDropDown)
      report({
        code: 'invalid-value',
        at: (child(item, 'button') ?? item).origin,
        message: 'A drop-down cannot be a button.',
        hint: 'Remove "button", or give the button an item of its own.',
      });
  }
}
