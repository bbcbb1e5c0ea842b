import { extname } from 'node:path/posix';
import { encodePath, withQuery } from '../../format/old-address.ts';
import { fileType } from '../file-types.ts';
import { hostFilePaths } from '../manifest.ts';
import type { Deployment, Obstacle, Redirect } from './deployment.ts';
import { immutableCaching, immutableFolders } from './headers.ts';

/** nginx reads no word of a directive that is longer than about 4,000 bytes. */
const longestWord = 3000;

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}

/** A pattern for exactly this text. `other` spells each byte that could mean something to nginx or in a pattern. */
function pattern(text: string, other = (hex: string): string => `\\x${hex}`): string {
  return Buffer.from(text)
    .toString('latin1')
    .replace(/\W/g, (byte) => other(Buffer.from(byte, 'latin1').toString('hex')));
}

/** nginx does not decode a query, so each mark may come in any of its spellings. */
function queryPattern({ query }: Redirect): string {
  const anySpelling = (hex: string): string => `(?:${hex === '20' ? '\\+' : `\\x${hex}`}|%(?i:${hex}))`;
  const pairs = query.map(
    ([name, value]) => `${pattern(name, anySpelling)}${value ? '=' : '=?'}${pattern(value, anySpelling)}`,
  );
  return `^${pairs.map((pair) => `(?=(?:.*&)?${pair}(?:&|$))`).join('')}`;
}

/** nginx has no way to escape the "$" that starts a variable. */
function moveTo({ from, to }: Pick<Redirect, 'from' | 'to'>): string {
  return `return 301 ${quoted(withQuery(from, to.replaceAll('$', '%24'), '$is_args$args'))};`;
}

export const nginxObstacle: Obstacle = (redirect) =>
  [pattern(redirect.path), queryPattern(redirect), redirect.to].some(({ length }) => length > longestWord) &&
  'read an address so long';

/** The directives for single paths, which nginx refuses to have named twice. */
function exactRules(
  { base, served, folders, languageFolders }: Deployment,
  redirects: Redirect[],
  missing: string,
): Map<string, string> {
  const slashed = (path: string): string[] => (path.endsWith('/') ? [path] : [path, `${path}/`]);
  const movedTo = (path: string): string => moveTo({ from: '', to: encodePath(path) });
  const usual = (path: string): string => {
    if (!path.endsWith('/')) return `try_files $uri $uri.html ${missing};`;
    return served.has(path.slice(0, -1)) ? movedTo(path.slice(0, -1)) : `try_files \${uri}index.html ${missing};`;
  };
  const rules = new Map(folders.map((path) => [path, movedTo(`${path}/`)]));
  // From the widest, since each narrower one goes before what is there.
  for (const redirect of redirects.filter(({ isPrefix }) => !isPrefix).toReversed()) {
    const condition = redirect.query.length > 0 && `if ($args ~ ${quoted(queryPattern(redirect))})`;
    for (const path of slashed(redirect.path))
      rules.set(
        path,
        condition ? `${condition} { ${moveTo(redirect)} }\n    ${rules.get(path) ?? usual(path)}` : moveTo(redirect),
      );
  }
  for (const path of Object.values(hostFilePaths)) rules.set(base + path, 'return 404;');
  for (const folder of [base, ...languageFolders])
    rules.set(`${folder}404`, 'return 404;').set(`${folder}404/`, 'return 404;').set(`${folder}404.html`, 'internal;');
  return rules;
}

/** The table that comes with nginx lacks such endings as .mjs, .vtt and .ics. */
function typesOf({ served }: Deployment): string {
  const endings = new Set(['html', ...Array.from(served, (path) => extname(path).slice(1).toLowerCase())]);
  const plain = [...endings].filter((ending) => /^\w{1,20}$/.test(ending)).toSorted();
  return plain.map((ending) => `${fileType(ending)} ${ending};`).join(' ');
}

/** Directives for a server block whose root holds the build, or holds it in the folder that the base names. */
export function nginxFile(deployment: Deployment): string {
  const { base, headers, languageFolders } = deployment;
  // One server block may hold several sites, each under its own base.
  const name = `mainstreet${base.slice(0, -1).replace(/\W/g, '_')}`;
  const [missing, policy, notFound] = [`@${name}`, `${name}_policy`, `$${name}_not_found`];
  const notFoundPages = languageFolders.map(
    (folder) => `if ($uri ~ ${quoted(`^${pattern(folder)}`)}) { set ${notFound} ${folder}404.html; }\n`,
  );
  const policyParts = headers['Content-Security-Policy']?.match(new RegExp(`.{1,${longestWord}}`, 'g')) ?? [];
  // A block with one add_header of its own inherits none, so each gets them all.
  const headerLines = (caching: string, indent: string): string =>
    Object.entries({ ...headers, 'Content-Security-Policy': `$${policy}`, 'Cache-Control': caching })
      .map(([header, value]) => `${indent}add_header ${header} "${value}" always;`)
      .join('\n');
  const redirects = deployment.redirects.filter((redirect) => !nginxObstacle(redirect, deployment));
  const locations = [...exactRules(deployment, redirects, missing)].map(
    ([path, rule]) => `  location = ${quoted(path)} { ${rule} }`,
  );
  const wildcards = redirects
    .filter(({ isPrefix }) => isPrefix)
    .map((redirect) => {
      const start = pattern(redirect.path).replace(/\\x2f$/, '(?:/|$)');
      return `  if ($uri ~ ${quoted(`^${start}`)}) { ${moveTo(redirect)} }\n`;
    });
  // The compiler admits only letters, digits and . _ ~ - / in a base.
  const basePattern = base.replaceAll('.', '\\.');
  const hashedFolders = immutableFolders.map((folder) => folder.slice(1)).join('|');

  return `# Written by "mainstreet build". Include it in a server block, and reload nginx after each deploy.
${policyParts.map((part, index) => `set $${policy} "${index > 0 ? `\${${policy}}` : ''}${part}";`).join('\n')}
set ${notFound} ${base}404.html;
${notFoundPages.join('')}${base === '/' ? '' : `location = ${base.slice(0, -1)} { absolute_redirect off; return 301 ${base}$is_args$args; }\n`}
location ^~ ${base} {
  absolute_redirect off;
  charset utf-8;
  types { ${typesOf(deployment)} }
  default_type application/octet-stream;
  gzip on;
  gzip_vary on;
  gzip_comp_level 6;
  gzip_types text/css text/plain text/javascript application/json application/xml image/svg+xml;
${headerLines('no-cache', '  ')}
  error_page 404 ${notFound};
  try_files $uri $uri.html ${missing};

${locations.join('\n')}

  location ~ /\\.(?!well-known/) { return 404; }
  location ~ ^${basePattern}(?:${hashedFolders}) {
${headerLines(immutableCaching, '    ')}
    try_files $uri =404;
  }
  location ~ ^(${basePattern}[A-Za-z0-9._~/-]+)/$ {
    if (-f $document_root$1.html) { return 301 $1$is_args$args; }
    try_files \${uri}index.html ${missing};
  }
  location ~ /$ { try_files \${uri}index.html ${missing}; }
}

location ${missing} {
  absolute_redirect off;
${headerLines('no-cache', '  ')}
  error_page 404 ${notFound};
${wildcards.join('')}  return 404;
}
`;
}
