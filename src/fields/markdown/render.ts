import type { Token } from 'markdown-it';
import { escapeHtml, isExternal } from '../../format/html.ts';
import type { Picture } from '../../format/resolved.ts';
import type { Surroundings } from '../rules.ts';
import { textOf, type Markdown } from './parse.ts';
import { attribute } from './parsers.ts';

/** Gives a heading of the text its anchor and its level on the page. */
export type PlaceHeading = (label: string, depth: number) => { id: string; level: number };

function pictureHtml({ src, alt, width, height, srcSet }: Picture): string {
  const variants = srcSet ? ` srcset="${escapeHtml(srcSet)}" sizes="(min-width: 800px) 720px, 100vw"` : '';
  return `<img src="${escapeHtml(src)}"${variants} alt="${escapeHtml(alt)}" width="${width}" height="${height}" loading="lazy">`;
}

export function renderMarkdown({ tokens, fill }: Markdown, context: Surroundings, placeHeading?: PlaceHeading): string {
  let headingTag = '';
  const html = (token: Token, index: number, siblings: readonly Token[]): string => {
    const words = (): string => escapeHtml(fill(token.content));
    switch (token.type) {
      case 'inline':
        return (token.children ?? []).map(html).join('');
      case 'text':
        return words();
      case 'softbreak':
        return '\n';
      case 'code_inline':
        return `<code>${words()}</code>`;
      case 'fence':
        return `<pre><code>${words()}</code></pre>`;
      case 'image':
        return pictureHtml(context.picture(fill(attribute(token, 'src')), fill(token.content)));
      case 'link_open': {
        const href = context.href(fill(attribute(token, 'href')));
        return `<a href="${escapeHtml(href)}"${isExternal(href) ? ' target="_blank" rel="noopener noreferrer"' : ''}>`;
      }
      case 'heading_open': {
        const { id, level } = placeHeading?.(
          fill(textOf(siblings[index + 1]?.children ?? [])),
          Number(token.tag.slice(1)),
        ) ?? { id: '', level: 2 };
        headingTag = `h${level}`;
        return `<${headingTag} id="${id}">`;
      }
      case 'heading_close':
        return `</${headingTag}>`;
      case 'ordered_list_open':
        return attribute(token, 'start') ? `<ol start="${attribute(token, 'start')}">` : '<ol>';
      case 'th_open':
        return '<th scope="col">';
      // A wide table scrolls in its own box, which the keyboard must be able to reach.
      case 'table_open':
        return '<div data-scroll tabindex="0"><table>';
      case 'table_close':
        return '</table></div>';
      default:
        return token.hidden ? '' : `<${token.nesting < 0 ? '/' : ''}${token.tag}>`;
    }
  };
  return tokens.map(html).join('');
}

export function plainParagraphs(text: string): string {
  const parted = (gap: string): string => (gap.indexOf('\n') < gap.lastIndexOf('\n') ? '</p><p>' : '<br>');
  const html = escapeHtml(text.trim());
  return `<p>${html.includes('\n') ? html.replace(/(?<!\s)[^\S\n]*\n\s*/g, parted) : html}</p>`;
}
