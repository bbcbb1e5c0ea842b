import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { shopFolder } from '../../tests/support/folders.ts';
import { liveViews } from '../blocks/views.ts';
import { compile } from '../compiler/compile.ts';
import { resolvePage } from '../compiler/resolve/page.ts';
import { resolveShell } from '../compiler/resolve/shell.ts';
import { scriptJson } from '../format/json.ts';
import { readSite } from '../store/site-source.ts';
import { App } from './app.tsx';
import { createRenderer } from './server.tsx';

test('a page rendered in parts, after any other, is what the whole app renders from its data', async () => {
  const { site } = await compile(readSite(shopFolder));
  if (!site) throw new Error('The shop does not compile.');
  const renderer = createRenderer(resolveShell(site, {}), 'stamp', 2030);
  expect(site.pages.length).toBeGreaterThan(50);

  for (const page of site.pages) {
    const resolved = resolvePage(site, page);
    const { head, body } = renderer.page(resolved);
    const [, markup, data] = /^<div[^>]*>(.*)<\/div><script[^>]*>(.*)<\/script>$/s.exec(body.join('')) ?? [];
    const payload = JSON.parse(data);
    payload.page.records = resolved.structuredData.map(scriptJson);
    for (const [position, section] of payload.page.sections.entries())
      if (!section.props) section.html = renderer.block(resolved.blocks[position]);

    const whole = renderToString(
      <StaticRouter location={resolved.href}>
        <App payload={payload} views={liveViews} />
      </StaticRouter>,
    );
    expect(head + markup, page.route).toBe(whole);
  }
});
