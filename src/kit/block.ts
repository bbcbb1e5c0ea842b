// `mainstreet/block`: all that a block is made from. Sites' code imports these names, so none can be taken back.

export type { Static } from '@sinclair/typebox';
export { blockSchema, type Examples } from '../format/block.ts';
export {
  action,
  actions,
  anchor,
  anyText,
  badge,
  captions,
  choice,
  count,
  date,
  featured,
  flag,
  footage,
  icon,
  image,
  labelledLink,
  link,
  list,
  note,
  number,
  object,
  optional,
  paragraphs,
  patterned,
  perRow,
  pictureShape,
  plain,
  points,
  price,
  rating,
  sample,
  specs,
  text,
  titled,
  unsearched,
  webAddress,
  wholeStars,
} from '../format/fields.ts';
export { pageQuery, type PageQuery } from '../format/page-query.ts';
export type { Translations } from '../format/words.ts';
export { css, fitting, from, mark } from '../theme/css.ts';
export { defineBlock, type BlockPlace, type BranchInfo, type Checker, type PageInfo } from './definition.ts';
export type { Directory, DirectoryPart, DirectorySource } from './directory.ts';
export * from './views.ts';
