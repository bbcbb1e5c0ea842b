/** Matches {{{{, which stands for two braces; a placeholder, capturing its name; or a {{ that starts neither. */
export const placeholderSyntax = /\{\{\{\{|\{\{\s*([A-Za-z][\w-]*(?:\.[\w-]+)*)\s*\}\}|\{\{/g;

/** Writes text so that expansion gives it back unchanged. */
export function escapePlaceholders(text: string): string {
  return text.replaceAll('{{', '{{{{');
}
