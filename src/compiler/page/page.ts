import type { FieldNotes } from '../../fields/rules.ts';
import type { PageKeys } from '../../format/page.ts';
import type { ExpandedPage } from '../expand/page-file.ts';
import type { ValidBlock } from '../validate/block.ts';

/** What a page says about itself. */
export interface PageHeader {
  file: string;
  route: string;
  content: PageKeys;
}

export interface PageBlock extends ValidBlock, Pick<FieldNotes, 'queries'> {
  /** What became of the anchors that its definition asks for. */
  anchors: readonly string[];
  /** The anchors of the headings in its prose, in order. */
  headingAnchors: readonly string[];
}

/** A page that is expanded and valid, and so can be rendered. */
export interface Page extends PageHeader, ExpandedPage {
  blocks: readonly PageBlock[];
}

/** The same for all the blocks of one language that share a directory, and nothing for a block that has none. */
export function directoryKeyOf({ definition, value }: PageBlock, { content }: PageHeader): string | undefined {
  return definition.directory && `${definition.type} ${definition.directory.keyOf(value, content)}`;
}
