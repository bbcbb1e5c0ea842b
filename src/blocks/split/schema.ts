import { actions, blockSchema, choice, image, note, optional, points, specs, titled } from 'mainstreet/block';

export const split = blockSchema('split', 'Words on one side and a picture on the other.', {
  points: optional(points),
  specs: optional(specs),
  actions: optional(actions),
  image,
  imageSide: optional(
    titled('Side of the picture', choice(['right', 'left'], 'Where the picture stands on a wide screen.')),
  ),
  note: optional(note),
});
