import { Link } from 'lucide';
import type { ReactNode } from 'react';
import { notFoundRoute } from '../../../format/route.ts';
import { isPicture } from '../../protocol/pictures.ts';
import { Glyph } from '../parts/glyph.tsx';
import { useOverview, useStudio } from '../state/store.ts';
import { FileUpload } from './file-upload.tsx';
import { Picker, rowOption, type Option } from './picker.tsx';

const contacts = [
  ['Phone call', 'tel:', 'site.phone'],
  ['Text message', 'sms:', 'site.phone'],
  ['E-mail', 'mailto:', 'site.email'],
] as const;

/** `withFiles` also offers the ways to reach the business. */
export function LinkPicker({ withFiles, onPick }: { withFiles: boolean; onPick: (href: string) => void }): ReactNode {
  const { pages, publicFiles, values: usual } = useOverview();
  const values = useStudio(({ preview }) => preview?.rendering?.values) ?? usual;
  const ways = contacts.flatMap(([title, scheme, name]) => {
    const text = values.find((value) => value.name === name)?.text;
    return withFiles && text ? rowOption(`${scheme}{{${name}}}`, title, text) : [];
  });
  const options = (): Option[] => [
    ...pages
      .filter(({ route }) => route !== notFoundRoute)
      .map(({ title, route, isDraft }) => rowOption(route, isDraft ? `${title} (draft)` : title, route)),
    ...ways,
    ...publicFiles
      .filter((address) => withFiles && !isPicture(address))
      .map((address) => rowOption(address, 'File', address)),
  ];
  return (
    <Picker
      title="Choose a page"
      face={<Glyph of={Link} />}
      layout="rows"
      options={options}
      onPick={onPick}
      tool={(pick) => withFiles && <FileUpload onDone={pick} />}
    />
  );
}
