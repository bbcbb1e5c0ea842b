import type { Token } from 'markdown-it';
import { escapeHtml, isExternal } from '../../format/html.ts';
import type { Html, Picture, Prose } from '../../format/resolved.ts';
import { itemsOf, type Traced } from '../../source/traced.ts';
import { attribute, parseMarkdown, textOf, type Markdown } from './parse.ts';

export interface TextContext {
  href: (target: string) => string;
  picture: (src: string, alt: string) => Picture;
}

/** Gives a heading of the text its anchor and its level on the page. */
type PlaceHeading = (label: string, depth: number) => { id: string; level: number };

function pictureHtml({ src, alt, width, height, srcSet }: Picture): string {
  const variants = srcSet ? ` srcset="${escapeHtml(srcSet)}" sizes="(min-width: 800px) 720px, 100vw"` : '';
  return `<img src="${escapeHtml(src)}"${variants} alt="${escapeHtml(alt)}" width="${width}" height="${height}" loading="lazy">`;
}

function render({ tokens, fill }: Markdown, context: TextContext, placeHeading?: PlaceHeading): string {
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

function plainParagraphs(text: string): string {
  return `<p>${escapeHtml(text).replace(/\s{2,}/g, (gap) => (gap.indexOf('\n') < gap.lastIndexOf('\n') ? '</p><p>' : gap))}</p>`;
}

/** Body text as paragraphs of HTML. */
export function renderText(traced: Traced, context: TextContext): Html {
  const text = traced.value as string;
  return (
    traced.plain || !/[*_`[\\\n]/.test(text) ? plainParagraphs(text) : render(parseMarkdown(traced, 'inline'), context)
  ) as Html;
}

/** Full Markdown as HTML. `ids` are the anchors of its headings, in order; its top headings get level `top`. */
export function renderProse(traced: Traced, context: TextContext, ids: readonly string[], top: number): Prose {
  const headings: Prose['headings'] = [];
  let count = 0;
  let previous = top - 1;
  const placeHeading: PlaceHeading = (label, depth) => {
    const id = ids[count++] ?? '';
    // A level is never skipped, whatever the number of # marks.
    previous = Math.min(top + Math.max(0, depth - 2), previous + 1, 6);
    if (previous === top) headings.push({ id, label });
    return { id, level: previous };
  };
  const parts = itemsOf(traced).map((item) =>
    item.plain ? plainParagraphs(item.value as string) : render(parseMarkdown(item, 'full'), context, placeHeading),
  );
  return { html: parts.join('') as Html, headings };
}
