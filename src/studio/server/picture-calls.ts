import { Type } from '@sinclair/typebox';
import { defineCall, editable, planned } from './define-call.ts';
import { planFileRemoval, planPictureChange } from './picture-changes.ts';
import { libraryOf, otherUploadsOf } from './picture-uses.ts';

const change = Type.Object({
  src: Type.Optional(Type.String()),
  alt: Type.Optional(Type.String()),
  focus: Type.Optional(Type.Union([Type.Array(Type.Number()), Type.Null()])),
});

export const pictureCalls = {
  pictures: defineCall(Type.Object({}), (_, { source, site }) => libraryOf(source, site?.pictures)),
  otherUploads: defineCall(Type.Object({}), (_, { source, site }) => otherUploadsOf(source, site)),
  changePicture: defineCall(Type.Object({ src: Type.String(), change }), async (input, drafted) =>
    planned(await planPictureChange(editable(drafted), input.src, input.change)),
  ),
  deleteFiles: defineCall(Type.Object({ addresses: Type.Array(Type.String()) }), ({ addresses }, drafted) =>
    planned(planFileRemoval(editable(drafted), addresses)),
  ),
};
