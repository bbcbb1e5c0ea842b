import { Type, type Static } from '@sinclair/typebox';
import { count, flag, labelledLink, link, list, object, optional, titled } from './fields.ts';
import { pageQuery } from './page-query.ts';

/** Every page carries the whole menu. */
export const mostPagesInDropDown = 24;

const { tags, branch, pin, exclude, order } = pageQuery.properties;

const pages = Type.Object(
  {
    tags,
    pin,
    exclude,
    branch,
    order,
    limit: optional(
      titled(
        'Most pages to show',
        count(`The most pages to show, up to ${mostPagesInDropDown}.`, 1, mostPagesInDropDown),
        {
          help: '',
        },
      ),
    ),
  },
  {
    additionalProperties: false,
    field: 'pages',
    paged: false,
    title: 'Pages to list',
    help: 'The drop-down keeps up as such pages come and go.',
    description: 'Makes it a drop-down of these pages, after any "links".',
  },
);

const menuItem = object({
  label: labelledLink.properties.label,
  href: optional(link('Where it leads. In a drop-down, this comes first.')),
  links: optional(
    titled('Links of the drop-down', list(labelledLink, 'Makes it a drop-down of these links.', 1), { help: '' }),
  ),
  pages: optional(pages),
  button: optional(
    titled('Show as a button', flag('Shows a plain link as a button, at the end of the header.'), { help: '' }),
  ),
});
export type TypedMenuItem = Static<typeof menuItem>;

export const menu = titled('Menu', list(menuItem, 'The main menu.'), { help: '' });
