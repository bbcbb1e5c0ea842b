/** Matches {{{{, which stands for two braces; a placeholder, capturing its name; or a {{ that starts neither. */
export const placeholderSyntax = /\{\{\{\{|\{\{\s*([A-Za-z][\w-]*(?:\.[\w-]+)*)\s*\}\}|\{\{/g;
