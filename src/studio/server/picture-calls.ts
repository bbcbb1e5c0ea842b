import { Type } from '@sinclair/typebox';
import { defineCall, editable, planned } from './define-call.ts';
import { planPictureChange, planPictureRemoval } from './picture-changes.ts';
import { libraryOf } from './picture-uses.ts';

const change = Type.Object({
  src: Type.Optional(Type.String()),
  alt: Type.Optional(Type.String()),
  focus: Type.Optional(Type.Union([Type.Array(Type.Number()), Type.Null()])),
});

export const pictureCalls = {
  pictures: defineCall(Type.Object({}), (_, { source, site }) => libraryOf(source, site?.pictures)),
  changePicture: defineCall(Type.Object({ src: Type.String(), change }), async (input, drafted) =>
    planned(await planPictureChange(editable(drafted), input.src, input.change)),
  ),
  deletePictures: defineCall(Type.Object({ pictures: Type.Array(Type.String()) }), ({ pictures }, drafted) =>
    planned(planPictureRemoval(editable(drafted), pictures)),
  ),
};
