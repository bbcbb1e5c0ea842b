import { findProgram, installSystemPackage } from './programs.js';
import { fail } from './run.js';

/** @returns {string} the path of openssl */
export function ensureOpenssl() {
  if (!findProgram(['openssl', 'openssl.exe'])) installSystemPackage('openssl');
  return (
    findProgram(['openssl', 'openssl.exe']) ??
    fail('The tests make a certificate with openssl, which is not installed. Install it, and put it on PATH.')
  );
}
