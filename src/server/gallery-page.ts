import type { Catalog } from '../blocks/catalog.ts';
import { compactJson } from '../format/compact-json.ts';
import { escapeHtml } from '../format/html.ts';
import { exampleRoute } from './example-site.ts';
import { toolPage } from './tool-page.ts';

const css = `
body{max-width:110rem}h2{margin-top:56px;font-size:1.5rem}h3{margin:0 0 12px;font-size:1rem}
nav{display:flex;flex-wrap:wrap;gap:8px;margin:20px 0}
nav a{padding:8px 14px;border:1px solid #dfe2ea;border-radius:20px;background:#fff;text-decoration:none}
article>div{display:grid;grid-template-columns:minmax(0,1fr);gap:20px;align-items:start}
article pre{max-height:30rem;margin:0;overflow:auto;font-size:.8rem}
figure{margin:0;overflow:hidden;border:1px solid #dfe2ea;border-radius:8px}
iframe{display:block;width:100%;height:360px;border:0;transform-origin:0 0}
@media(max-width:600px){article{padding:12px}}
@media(min-width:1000px){article>div{grid-template-columns:minmax(0,2fr) minmax(0,1fr)}}`;

/** Fits each frame to its example. On a wide screen an example is laid out at desktop width and scaled down. */
export const galleryScript = `
function fit(frame) {
  const main = frame.contentDocument?.querySelector('main');
  if (!main) return;
  const room = frame.parentElement.clientWidth;
  const width = room > 600 ? Math.max(room, 1280) : room;
  frame.style.width = width + 'px';
  frame.style.height = main.offsetHeight + 'px';
  frame.style.transform = 'scale(' + room / width + ')';
  frame.parentElement.style.height = (main.offsetHeight * room) / width + 'px';
}
for (const frame of document.querySelectorAll('iframe')) {
  const watch = () => {
    const main = frame.contentDocument?.querySelector('main');
    if (main) new frame.contentWindow.ResizeObserver(() => requestAnimationFrame(() => fit(frame))).observe(main);
  };
  frame.addEventListener('load', watch);
  addEventListener('resize', () => fit(frame));
  watch();
}`;

export function galleryPage(path: string, { blocks, own }: Catalog, headTags: string): string {
  // The site's own come first, since those are the ones being worked on.
  const listed = [...blocks.values()].toSorted((a, b) => Number(own.has(b.type)) - Number(own.has(a.type)));
  const types = listed.map(({ type }) => type);
  const sections = listed.map(({ type, schema, examples }) => {
    const articles = Object.entries(examples).map(([name, block]) => {
      const address = path + exampleRoute(type, name);
      const frame = `<figure><iframe src="${address}" title="${type}: ${escapeHtml(name)}" loading="lazy"></iframe></figure>`;
      return `<article><h3><a href="${address}">${escapeHtml(name)}</a></h3><div>${frame}<pre tabindex="0">${escapeHtml(compactJson(block, 44))}</pre></div></article>`;
    });
    return `<h2 id="${type}">${type}</h2><p>${escapeHtml(schema.description ?? '')}</p>${articles.join('')}`;
  });
  const contents = `<nav aria-label="Block types">${types.map((type) => `<a href="#${type}">${type}</a>`).join('')}</nav>`;
  const about =
    '<p>Every block type in the colours of your site. Copy an example into the "blocks" of a page, then change its words, links and pictures.</p>';
  return toolPage(
    'Blocks',
    about + contents + sections.join(''),
    `<style>${css}</style><script type="module" src="${path}/gallery.js"></script>${headTags}`,
  );
}
