// The part of `mainstreet/block` that a view may use. It also runs in the browser.

export type { ViewProps } from '../format/block.ts';
export type { LabelledLink, PictureShape } from '../format/fields.ts';
export { htmlToText } from '../format/html.ts';
export { writtenNumber } from '../format/locale.ts';
export type { Byline, Html, PageCard, PageListing, Picture } from '../format/resolved.ts';
export { phrase } from '../format/words.ts';
export { useHistoryStep } from '../theme/behaviour/history-step.ts';
export { notify } from '../theme/behaviour/notify.ts';
export { useQueryParameter } from '../theme/behaviour/query-parameter.ts';
export { classes } from '../theme/classes.ts';
export { Card, CardRow } from '../theme/parts/card.tsx';
export { Badge, IconTile, Points, Price, SampleLabel, Specs, Stars, Text } from '../theme/parts/details.tsx';
export { OpeningHours } from '../theme/parts/hours.tsx';
export { IconButton } from '../theme/parts/icon-button.tsx';
export { Glyph, Icon } from '../theme/parts/icon.tsx';
export { ActionLink, Actions, Link, LinkList } from '../theme/parts/links.tsx';
export { PictureView } from '../theme/parts/picture.tsx';
export { Grid, Heading, innerLevel, Intro, Note, Section, SideSection } from '../theme/parts/section.tsx';
export { useIsLive, useNow, useSite, useWords } from '../theme/site-context.ts';
