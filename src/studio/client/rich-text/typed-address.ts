/** The link that someone means by what they typed, or nothing if it is no kind of address. */
export function addressFrom(typed: string): string | undefined {
  const text = typed.trim();
  if (/^(https?:\/\/[^\s/]|mailto:\S|tel:\s*\S|\/(?![/\\])|#\S|\{\{)/i.test(text)) return text;
  if (/^[^\s@/:]+@[^\s@/]+\.[^\s@/]+$/.test(text)) return `mailto:${text}`;
  if (/^\+?[ ().-]*(\d[ ().-]*){7,}$/.test(text)) return `tel:${text.replace(/[^+\d]/g, '')}`;
  return /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]\S*)?$/u.test(text) ? `https://${text}` : undefined;
}
