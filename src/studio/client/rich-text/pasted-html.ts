import type { TextKind } from './schema.ts';

function all(root: ParentNode, selector: string): HTMLElement[] {
  return Array.from(root.querySelectorAll<HTMLElement>(selector));
}

function styleOf(element: Element): string {
  return element.getAttribute('style') ?? '';
}

function unwrap(element: Element): void {
  element.replaceWith(...Array.from(element.childNodes));
}

/** Word writes a list as paragraphs, each with its level in a style and its bullet or number as text. */
function rebuildWordLists(page: Document): void {
  let open: { list: HTMLElement; level: number }[] = [];
  for (const paragraph of all(page, '[style*="mso-list"]')) {
    const level = Number(/mso-list:\s*l\d+\s+level(\d+)/.exec(styleOf(paragraph))?.[1]);
    if (!level) continue;
    const marker = all(paragraph, 'span').find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
    const label = marker?.textContent.trim() ?? '';
    marker?.remove();
    if (paragraph.tagName !== 'P') continue;
    const tag = /^\(?\w+[.)]/.test(label) ? 'OL' : 'UL';
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((outer) => outer.level < level || (outer.level === level && outer.list.tagName === tag));
    let list = open.find((outer) => outer.level === level)?.list;
    if (!list) {
      list = page.createElement(tag);
      if (/^\d+[.)]$/.test(label)) list.setAttribute('start', label.slice(0, -1));
      const parent = open.at(-1)?.list.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push({ list, level });
    }
    list.appendChild(page.createElement('li')).append(paragraph);
  }
}

const blocks = 'p, div, li, ul, ol, h1, h2, h3, h4, h5, h6, blockquote, pre, table, thead, tbody, tfoot, tr, td, th';

function flatten(element: Element): void {
  for (const line of all(element, 'br, hr')) line.replaceWith(' ');
  for (const block of all(element, blocks)) {
    block.after(' ');
    unwrap(block);
  }
}

/** A cell holds one line and spans nothing, so a merged cell is followed by empty ones. */
function simplifyTable(table: HTMLTableElement): void {
  const rows = Array.from(table.rows);
  rows.forEach((row, rowIndex) => {
    for (let column = 0, cell = row.cells[0]; cell; cell = row.cells[++column]) {
      const { colSpan, rowSpan } = cell;
      cell.removeAttribute('colspan');
      cell.removeAttribute('rowspan');
      flatten(cell);
      rows.slice(rowIndex, rowIndex + Math.max(1, rowSpan)).forEach((covered, down) => {
        for (let across = down === 0 ? 1 : 0; across < colSpan; across++)
          covered.insertCell(Math.min(column + across, covered.cells.length));
      });
    }
  });
}

/** Brings what a word processor or a web page copied into a shape that the editor's schema can take. */
export function cleanPastedHtml(html: string, kind: TextKind): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const { body } = page;
  if (!page.querySelector('[data-pm-slice]')) {
    rebuildWordLists(page);
    for (const link of all(body, 'a'))
      if (!/^(https?:|mailto:|tel:|sms:|\/(?!\/))/i.test(link.getAttribute('href') ?? '')) unwrap(link);
    // Word processors make space with empty paragraphs, and Google Docs with breaks between paragraphs.
    for (const space of all(body, 'p')) if (space.textContent.trim() === '') space.remove();
    for (const space of all(body, ':is(p, ul, ol, div, h1, h2, h3, h4) + br, br.Apple-interchange-newline'))
      if (!space.previousSibling?.textContent?.trim() || space.previousSibling instanceof Element) space.remove();
    for (const table of Array.from(body.querySelectorAll('table'))) if (table.isConnected) simplifyTable(table);
  }
  if (kind === 'line') flatten(body);
  if (kind !== 'article') {
    for (const row of all(body, 'tr, h1, h2, h3, h4, h5, h6')) {
      flatten(row);
      const paragraph = page.createElement('p');
      paragraph.append(...Array.from(row.childNodes));
      (row.closest('table') ?? row).before(paragraph);
      row.remove();
    }
    for (const table of all(body, 'table')) table.remove();
  }
  return body.innerHTML;
}
