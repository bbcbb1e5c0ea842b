import { Type, type Static } from '@sinclair/typebox';
import { choice, count, icon, list, object, optional, plain, route, slug, titled } from './fields.ts';

/** As a query's `branch`, it stands for that of the page which lists. */
export const thisBranch = 'this';

const selection = {
  tags: optional(
    titled(
      'Only pages in these groups',
      list(titled('Group', slug('A tag.'), { help: '' }), 'Lists only the pages that have all of these tags.'),
      { help: 'A page is listed when it is in all of them.' },
    ),
  ),
  pin: optional(
    titled(
      'Show first',
      list(route('A page.'), 'Pages that come first, in this order. Without "tags", only these are listed.'),
      { help: 'These pages come first, in this order. If no group is chosen, only they are listed.' },
    ),
  ),
  exclude: optional(titled('Leave out', list(route('A page.'), 'Pages to leave out.'), { help: '', advanced: true })),
  limit: optional(
    titled(
      'Most pages to show',
      count(
        'The most pages to show: in each group, where there are groups; and at a time, where there are chips.',
        1,
        200,
      ),
      { help: '' },
    ),
  ),
};

export const pageQuery = Type.Object(
  {
    ...selection,
    branch: optional(
      titled(
        'Only pages of this branch',
        plain('Lists only the pages of one branch: its ID, or "this" for the branch of the page that lists them.'),
        { help: '', advanced: true },
      ),
    ),
    highlight: optional(
      titled('Pages that stand out', list(route('A page.'), 'Pages to mark as featured.'), {
        help: '',
        advanced: true,
      }),
    ),
    order: optional(
      titled(
        'Order',
        choice(
          ['order', 'title', 'newest', 'nearest'],
          'By each card\'s "order" (the default), by title, by publication date, or by distance from this page\'s place.',
        ),
        {
          help: '',
          choiceTitles: {
            order: 'By each page’s position',
            title: 'By title',
            newest: 'Newest first',
            nearest: 'Nearest first',
          },
        },
      ),
    ),
    pageSize: optional(
      titled('How many at a time', count('How many to show before the list continues at ROUTE/page/2.', 1, 200), {
        help: 'A longer list continues on further pages.',
        advanced: true,
      }),
    ),
    groups: optional(
      titled(
        'Headings within the list',
        list(
          object({
            title: titled('Heading', plain('The heading of the group.'), { help: '' }),
            description: optional(plain('A line under the heading.')),
            icon: optional(icon),
            ...selection,
          }),
          'Splits the list under headings. Each group narrows the selection further.',
          1,
        ),
        { help: 'Each heading shows some of the pages.', advanced: true },
      ),
    ),
    filters: optional(
      titled(
        'Filter buttons',
        list(
          object({
            label: titled('Words on the button', plain('The words on the chip.'), { help: '' }),
            tag: optional(
              titled('Group to show', slug('The tag to keep. Leave it out for the chip that shows all.'), {
                help: 'Leave it empty for the button that shows all.',
              }),
            ),
          }),
          'Chips that narrow the list by tag. Each leads to ROUTE/-/TAG.',
          1,
        ),
        { help: 'Let a visitor narrow the list.', advanced: true },
      ),
    ),
  },
  {
    additionalProperties: false,
    field: 'pages',
    title: 'Pages to list',
    help: 'With nothing chosen, every other page is listed.',
    description: 'Which pages to list. An empty query lists every other page.',
  },
);
export type PageQuery = Static<typeof pageQuery>;
