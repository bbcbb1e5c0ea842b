import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureOpenssl } from '../../tools/setup/openssl.js';
import { mainstreet, serve } from './command-line.ts';
import { repository, temporaryFolder } from './folders.ts';
import { freePort, runNginx } from './nginx.ts';
import { plainGit } from './repositories.ts';

/** A code block of the manual's page, with this machine's names, paths and ports. Each must be there to replace. */
function fromManual(language: string, replacements: Record<string, string>) {
  const manual = readFileSync(join(repository, 'docs/handing-over.md'), 'utf8');
  let text = new RegExp(`\`\`\`${language}\n([^\`]*)`).exec(manual)?.[1] ?? '';
  for (const [written, local] of Object.entries(replacements)) {
    if (!text.includes(written)) throw new Error(`The manual's ${language} block has no "${written}".`);
    text = text.replaceAll(written, local);
  }
  return text;
}

function makeCertificate() {
  const cwd = temporaryFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync(ensureOpenssl(), request.split(' '), { cwd, stdio: 'pipe' });
  return cwd.replaceAll('\\', '/');
}

/** Sets up a studio for a site folder as docs/handing-over.md says: the unit's command, behind nginx with HTTPS. */
export async function handOver(site: string) {
  const [plainPort, securePort, studioPort] = await Promise.all([freePort(), freePort(), freePort()]);
  const origin = `https://127.0.0.1:${securePort}`;
  const env = { ...plainGit, MAINSTREET_ACCOUNTS: temporaryFolder() };
  const unit = fromManual('ini', { 'https://studio.example.com': origin, '--port 4180': `--port ${studioPort}` });
  const words = /^ExecStart=.*mainstreet\.js (.*)$/m.exec(unit)?.[1]?.split(' ') ?? [];
  const args = words.map((word) => (word === 'pages-json' ? site : word));
  const servers = fromManual('nginx', {
    'listen 80;': `listen 127.0.0.1:${plainPort};`,
    'listen 443 ': `listen 127.0.0.1:${securePort} `,
    '127.0.0.1:4180;': `127.0.0.1:${studioPort};`,
    '/etc/letsencrypt/live/studio.example.com': makeCertificate(),
    'https://studio.example.com': origin,
    'studio.example.com': '127.0.0.1',
  });

  const stopProxy = await runNginx(servers, securePort);
  let studio = await serve(args, undefined, env).catch(async (error: unknown) => {
    await stopProxy();
    throw error;
  });
  const invite = (...given: string[]) => {
    const { status, stdout, stderr } = mainstreet(['invite', ...given, '--site', site], { env });
    if (status !== 0) throw new Error(stderr);
    return stdout.trim();
  };
  return {
    origin,
    plainOrigin: `http://127.0.0.1:${plainPort}`,
    invite,
    stopStudio: () => studio.stop(),
    startStudio: async () => void (studio = await serve(args, undefined, env)),
    stop: () => Promise.all([studio.stop(), stopProxy()]),
  };
}
