import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runnerImport } from 'vite';
import { kitAlias } from './engine/kit-alias.ts';
import type * as Generated from './generated-files.ts';

// Through Vite, since the engine's source uses its glob imports.
const { module } = await runnerImport<typeof Generated>(`${import.meta.dirname}/generated-files.ts`, {
  resolve: { alias: kitAlias },
});
for (const [path, content] of Object.entries({ ...module.generatedFiles(), ...(await module.editorFiles()) })) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  console.log(`Wrote ${path}`);
}
