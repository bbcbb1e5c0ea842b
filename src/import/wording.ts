import type { SourceFile } from '../source/source-file.ts';

/** What an import says differently at the command line and in the studio. */
export interface Wording {
  route: string;
  /** Where the pattern of the routes is given. */
  pattern: string;
  usePattern: (pattern: string) => string;
  /** `fault` says why no page can be made there. */
  badRoute: (route: string, fault: string) => string;
  /** Replaces the advice to write a cell as JSON. */
  shapeless?: string;
  otherPage: (route: string, file: SourceFile, template: string) => string;
}

export const commandLineWording: Wording = {
  route: 'route',
  pattern: '--route',
  usePattern: (pattern) => `use --route "${pattern}"`,
  badRoute: (_, fault) => fault,
  otherPage(route, file, template) {
    const reason = file.value === undefined ? 'cannot be read' : `does not use the ${template} template`;
    return `There is already a page at ${route}, and ${file.path} ${reason}. Delete the row, or move that page.`;
  },
};
