import { statSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../messages/usage-error.ts';

export function siteOption(): Option {
  return new Option('--site <dir>', 'the site folder').default('pages-json');
}

export function outOption(): Option {
  return new Option('--out <dir>', 'the folder of the build').default('dist');
}

export function launchOption(): Option {
  return new Option('--launch', 'also refuse samples, placeholder details and missing mail keys');
}

export function hostOption(): Option {
  return new Option('--host <host>', 'the address to listen on; 0.0.0.0 opens it to your network').default('127.0.0.1');
}

export function isLoopback(host: string): boolean {
  return /^(127(\.\d+){3}|\[?::1\]?|(.+\.)?localhost)$/i.test(host);
}

export function portOption(): Option {
  return new Option('--port <n>', 'the port; 0 takes any free one').argParser((text) => {
    if (!/^\d+$/.test(text) || Number(text) > 65_535)
      throw new InvalidArgumentError('A port is a number from 0 to 65535.');
    return Number(text);
  });
}

export function existingSite(folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`There is no folder at ${folder}. Point --site at the folder that holds _site.json.`);
  return folder;
}
