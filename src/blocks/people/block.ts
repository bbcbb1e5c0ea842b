import { defineBlock } from 'mainstreet/block';
import { examples } from './examples.ts';
import { people, type PeopleExtras } from './schema.ts';

export default defineBlock({
  schema: people,
  examples,
  anchors: ({ items }) => items.map(() => ({ numbered: 'person' })),
  resolve: (_, { anchors }): PeopleExtras => ({ ids: anchors }),
  search: ({ items }, anchors) =>
    items.flatMap(({ sample }, index) =>
      sample
        ? []
        : {
            anchor: anchors[index],
            title: ['items', index, 'name'],
            text: ['items', index, 'role'],
            more: [['items', index, 'text']],
          },
    ),
});
