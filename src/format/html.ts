const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const characters = Object.fromEntries(Object.entries(entities).map(([character, entity]) => [entity, character]));

/** Text made safe for an element or a double-quoted attribute, in HTML or XML. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

/** The words of markup that the compiler made. */
export function htmlToText(html: string): string {
  return html
    .replace(/<\/(p|li|h\d|t[dh]|pre)>|<br>|(?<!<\/(?:p|h\d|[uo]l)>)<[uo]l[^>]*>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(amp|lt|gt|quot);/g, (entity) => characters[entity] ?? entity)
    .trim();
}

export function isExternal(href: string): boolean {
  return /^https?:/i.test(href);
}
