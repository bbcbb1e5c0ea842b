import { Link2 } from 'lucide';
import { Glyph, htmlToText, Link, notify, phrase, useWords } from 'mainstreet/block';
import type { MouseEvent, ReactNode } from 'react';
import { share } from './styles.ts';
import { ownWords } from './words.ts';

const summaryLength = 100;

function summaryOf(answer: string): string {
  const characters = Array.from(htmlToText(answer));
  return characters.length > summaryLength ? `${characters.slice(0, summaryLength).join('')}...` : characters.join('');
}

function withQuery(address: string, query: Record<string, string>): string {
  return `${address}?${new URLSearchParams(query).toString()}`;
}

function openPopup(event: MouseEvent<HTMLAnchorElement>): void {
  event.preventDefault();
  window.open(event.currentTarget.href, '_blank', 'width=600,height=400,noopener');
}

async function copyLink(url: string, words: typeof ownWords): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    notify({ title: words.copiedTitle, text: words.copiedText });
  } catch {
    notify({ title: words.copyFailedTitle, text: words.copyFailedText, destructive: true });
  }
}

interface Props {
  url: string;
  question: string;
  answer: string;
  inPopup: boolean;
}

export function ShareLinks({ url, question, answer, inPopup }: Props): ReactNode {
  const words = useWords(ownWords);
  const networks = [
    {
      network: 'Facebook',
      href: withQuery(
        'https://www.facebook.com/sharer/sharer.php',
        inPopup ? { u: url, t: question, quote: summaryOf(answer) } : { u: url },
      ),
      inPopup,
    },
    { network: 'X', href: withQuery('https://twitter.com/intent/tweet', { url, text: question }), inPopup },
    {
      network: 'LinkedIn',
      href: withQuery('https://www.linkedin.com/sharing/share-offsite/', { url }),
      inPopup: false,
    },
  ];
  return (
    <p className={share} data-print="no">
      <button type="button" onClick={() => void copyLink(url, words)}>
        <Glyph of={Link2} />
        {words.copyLink}
      </button>
      {networks.map((target) => (
        <Link
          key={target.network}
          href={target.href}
          aria-label={phrase(words.shareOn, { network: target.network })}
          onClick={target.inPopup ? openPopup : undefined}
        >
          {target.network}
        </Link>
      ))}
    </p>
  );
}
