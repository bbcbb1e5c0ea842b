// The least that any tool could do: read and parse each page's file, and write a file as large as its finished page.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const finished = readFileSync('page.html');
mkdirSync('out/locations', { recursive: true });
for (const name of readdirSync('towns')) {
  JSON.parse(readFileSync(`towns/${name}`, 'utf8'));
  writeFileSync(`out/locations/${name.replace(/json$/, 'html')}`, finished);
}
