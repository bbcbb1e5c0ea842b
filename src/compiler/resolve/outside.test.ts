import { expect, test } from 'vitest';
import { shown } from '../../../tests/support/blocks.ts';
import { minimalSettings, page } from '../../../tests/support/folders.ts';
import { problemsIn } from '../../../tests/support/problems.ts';

const chat = { src: 'https://chat.test/widget.js' };
const siteWith = (keys: object, block: object = { type: 'hero', heading: 'Hello' }) =>
  shown(block, { files: { '_site.json': { ...minimalSettings, ...keys }, 'privacy.json': page() } });

test('a site with no analytics and no script carries nothing for them', async () => {
  const { html, root } = await siteWith({ analytics: { consent: true } });
  expect(root.querySelectorAll('head script')).toHaveLength(1);
  expect(html).not.toMatch(/consent|asking/);
});

test.each<[object, string | undefined]>([
  [{ analytics: { id: 'G-A1' }, scripts: [chat] }, undefined],
  [{ analytics: { id: 'G-A1', consent: true }, scripts: [chat] }, 'Google Analytics and chat.test'],
  [
    { analytics: { id: 'G-A1' }, scripts: [{ ...chat, name: '<Chat>', consent: true }] },
    'Google Analytics and &lt;Chat&gt;',
  ],
  [{ analytics: { id: 'G-A1', consent: true }, scripts: [{ ...chat, consent: false }] }, 'Google Analytics'],
])('%j asks about %s', async (keys, names) => {
  const { root } = await siteWith(keys);
  expect(/use (.*)\?/.exec(root.querySelector('#ms-consent p')?.textContent ?? '')?.[1]).toBe(names);
});

test("the notice links to the footer's privacy policy, and a map has no way round it without script", async () => {
  const links = [
    { label: 'Home', href: '/' },
    { label: 'Your data', href: '/privacy' },
  ];
  const map = { type: 'embed', title: 'Map', src: 'https://maps.test/', load: 'scroll' };
  const { root, html } = await siteWith({ scripts: [{ ...chat, consent: true }], footer: { links } }, map);
  expect(root.querySelector('#ms-consent a')?.getAttributeValue('href')).toBe('/privacy');
  expect(html).not.toContain('<iframe');
});

test("every host's policy admits a widget's servers", async () => {
  const { read, paths } = await siteWith({
    scripts: [{ ...chat, origins: ['https://*.cdn.test/', 'wss://live.test'] }],
  });
  const files = paths.filter((path) => /^(_headers|vercel\.json)$|nginx/.test(path));
  expect(files).toHaveLength(3);
  for (const path of files) {
    expect(await read(path)).toContain("script-src 'self' https://chat.test https://*.cdn.test https://live.test;");
    expect(await read(path)).toMatch(/connect-src [^;]* wss:\/\/live\.test/);
  }
});

test.each([
  [{ src: 'http://chat.test/widget.js' }, 'invalid-value'],
  [{ src: '//chat.test/widget.js' }, 'invalid-value'],
  [{ src: '<script src="https://chat.test/widget.js"></script>' }, 'invalid-value'],
  [{ ...chat, origins: ["https://a.test; script-src 'unsafe-inline'"] }, 'invalid-value'],
  [{ ...chat, origins: ['https://*.com'] }, 'invalid-value'],
  [{ src: '/gone.js' }, expect.stringMatching(/missing-file|broken-link/)],
])('%j is refused', async (script, code) => {
  const problems = await problemsIn({ '_site.json': { ...minimalSettings, scripts: [script] }, 'index.json': page() });
  expect(problems).toContainEqual(expect.objectContaining({ code, severity: 'error' }));
});
