import { ensureProgram } from './programs.js';

/** @returns {string} the path of nginx */
export function ensureNginx() {
  return ensureProgram(['nginx', 'nginx.exe'], 'nginx');
}
