import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { shopFolder } from '../../tests/support/folders.ts';
import { builtInViews } from '../blocks/views.ts';
import { compile } from '../compiler/compile.ts';
import { createResolver } from '../compiler/resolve/page.ts';
import { resolveShell } from '../compiler/resolve/shell.ts';
import { scriptJson } from '../format/json.ts';
import { readSite } from '../store/site-source.ts';
import { toSiteView } from '../theme/site-context.ts';
import { App } from './app.tsx';
import { createRenderer, renderBlock } from './server.tsx';

test('a page rendered in parts, after any other, is what the whole app renders from its data', async () => {
  const { site } = await compile(readSite(shopFolder));
  if (!site) throw new Error('The shop does not compile.');
  const shell = resolveShell(site, site.context, {});
  const render = createRenderer({ shell, stamp: 'stamp', year: 2030, scripts: {} }, builtInViews);
  const resolve = createResolver(site);
  expect(site.pages.length).toBeGreaterThan(50);

  for (const page of site.pages) {
    const resolved = resolve(site.open(page));
    const { head, body } = render(resolved);
    const [, markup, data] = /^<div[^>]*>(.*)<\/div><script[^>]*>(.*)<\/script>$/s.exec(body.join('')) ?? [];
    const payload = JSON.parse(data);
    payload.page.records = resolved.structuredData.map(scriptJson);
    for (const [position, section] of payload.page.sections.entries())
      if (!section.props) section.html = renderBlock(resolved.blocks[position], toSiteView(shell), builtInViews);

    const whole = renderToString(
      <StaticRouter location={resolved.href}>
        <App payload={payload} views={builtInViews} />
      </StaticRouter>,
    );
    expect(head + markup, page.route).toBe(whole);
  }
});
