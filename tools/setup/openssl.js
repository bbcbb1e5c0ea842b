import { ensureProgram } from './programs.js';

/** @returns {string} the path of openssl */
export function ensureOpenssl() {
  return ensureProgram(['openssl', 'openssl.exe'], 'openssl');
}
