import { Clock, Mail, MapPin, Phone, type IconNode } from 'lucide';
import type { AnchorHTMLAttributes, ReactNode } from 'react';
import type { Fact } from '../../format/search.ts';
import { openStatus } from '../../theme/opening-hours.ts';
import { OpeningHours } from '../../theme/parts/hours.tsx';
import { Glyph } from '../../theme/parts/icon.tsx';
import { Link } from '../../theme/parts/links.tsx';
import { useNow, useSite } from '../../theme/site-context.ts';
import type { Run } from './excerpt.ts';
import type { FactResult, Result } from './find.ts';

type Attributes = AnchorHTMLAttributes<HTMLAnchorElement>;

const icons: Record<Fact, IconNode> = { hours: Clock, phone: Phone, address: MapPin, email: Mail };

function Marked({ runs }: { runs: Run[] }): ReactNode {
  return runs.map(({ text, isMatch }, index) => (isMatch ? <mark key={index}>{text}</mark> : text));
}

/** The answer comes from the page's own settings, so it always agrees with the header and the footer. */
function FactView({ result: { fact, path }, ...rest }: { result: FactResult } & Attributes): ReactNode {
  const { base, homeHref = base, branchHref, words, language, hours, phone, address, email } = useSite();
  const now = useNow();
  const answers: Record<Fact, { href?: string | undefined; answer: ReactNode; more?: ReactNode }> = {
    hours: { answer: hours && now && openStatus(hours, now, language, words).label, more: <OpeningHours /> },
    phone: { href: phone?.href, answer: phone?.label, more: <u>{words.call}</u> },
    address: { href: address?.href, answer: address?.lines.join(', '), more: <u>{words.directions}</u> },
    email: { href: email?.href, answer: email?.label },
  };
  const { href = branchHref ?? (path ? base + path.slice(1) : homeHref), answer, more } = answers[fact];
  return (
    <Link href={href} data-fact="" {...rest}>
      <Glyph of={icons[fact]} />
      <small>{words[fact]}</small>
      <strong>{answer}</strong>
      {more}
    </Link>
  );
}

export function ResultView({ result, ...rest }: { result: Result } & Attributes): ReactNode {
  const { base } = useSite();
  if ('fact' in result) return <FactView result={result} {...rest} />;
  const { path, title, page, line } = result;
  return (
    <a href={base + path.slice(1)} {...rest}>
      <strong>
        <Marked runs={title} />
      </strong>
      {page && <small>{page}</small>}
      <span>
        <Marked runs={line} />
      </span>
    </a>
  );
}
