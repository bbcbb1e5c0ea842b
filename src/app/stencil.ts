import { randomBytes } from 'node:crypto';

/** Stands in for some markup until a stencil is filled. An empty or absent text stays as it is. */
type Slot = <Html extends string | undefined>(html: Html) => Html;

/**
 * Gives the markup of something whose texts differ from page to page, in parts. `outline` describes it with a slot
 * for each such text, and `render` runs once for each outline. It suits only views that never look into those texts.
 */
type Stencil = <Outline>(outline: (slot: Slot) => Outline, render: (outline: Outline) => string) => string[];

/** No site's own words can hold it. */
const mark = `slot${randomBytes(8).toString('hex')}`;
const slots = new RegExp(`${mark}(\\d+);`);
const mostOutlines = 64;

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };

/** Text as React writes it, in an element or an attribute. */
export function asMarkup<Text extends string | undefined>(text: Text): Text {
  return text?.replace(/[&<>"']/g, (character) => entities[character] ?? character) as Text;
}

export function createStencil(): Stencil {
  const cut = new Map<string, string[]>();
  return (outline, render) => {
    const fillings: string[] = [];
    const described = outline((html) => {
      if (!html) return html;
      // Equal texts get one slot, so that a view may still compare them.
      const known = fillings.indexOf(html);
      return `${mark}${known < 0 ? fillings.push(html) - 1 : known};` as typeof html;
    });
    const key = JSON.stringify(described);
    let parts = cut.get(key);
    if (!parts) {
      if (cut.size >= mostOutlines) cut.clear();
      cut.set(key, (parts = render(described).split(slots)));
    }
    return parts.map((part, index) => (index % 2 === 0 ? part : (fillings[Number(part)] ?? '')));
  };
}
