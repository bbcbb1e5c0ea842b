import { defineBlock, type Static } from 'mainstreet/block';
import { examples } from './examples.ts';
import { priceList, type PriceListExtras } from './schema.ts';

/** Deals the anchors out in the order in which they were asked for. */
function idsOf({ groups }: Static<typeof priceList>, anchors: readonly string[]): PriceListExtras['ids'] {
  const left = anchors.values();
  return groups.map(({ items }) => ({ group: left.next().value, items: items.map(() => left.next().value) }));
}

export default defineBlock({
  schema: priceList,
  examples,
  title: 'Price list or menu',
  anchors: ({ groups }) =>
    groups.flatMap(({ id, items }) => [id ?? { numbered: 'prices' }, ...items.map(() => ({ numbered: 'item' }))]),
  resolve: (block, { anchors }): PriceListExtras => ({ ids: idsOf(block, anchors) }),
  search(block, anchors) {
    const ids = idsOf(block, anchors);
    return block.groups.flatMap(({ items }, group) =>
      items.map(({ prices = [], labels = [] }, index) => {
        const at = ['groups', group, 'items', index];
        const more = [
          ['pricePrefix'],
          ['price'],
          ['period'],
          ...prices.flatMap((_, size) => ['label', 'price'].map((key) => ['prices', size, key])),
          ...labels.map((_, label) => ['labels', label]),
        ];
        return {
          anchor: ids[group]?.items[index],
          title: [...at, 'title'],
          text: [...at, 'text'],
          more: more.map((path) => [...at, ...path]),
        };
      }),
    );
  },
});
