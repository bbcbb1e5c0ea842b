import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './run.js';

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of these programs that is installed
 */
export function findProgram(names) {
  const folders = [...(process.env['PATH'] ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Installs a Debian package, where there is apt and the right to use it.
 * @param {string} name
 * @returns {boolean}
 */
export function installSystemPackage(name) {
  if (!findProgram(['apt-get'])) return false;
  const [program, ...prefix] = process.getuid?.() === 0 ? ['env'] : ['sudo', '-n', 'env'];
  const apt = [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  return run(program, [...apt, 'update']) && run(program, [...apt, 'install', '-y', name]);
}

/**
 * Finds a program that the tests drive, after installing it if need be.
 * @param {string[]} names of one program
 * @param {string} debianPackage
 * @returns {string} its path
 */
export function ensureProgram(names, debianPackage) {
  if (!findProgram(names)) installSystemPackage(debianPackage);
  return (
    findProgram(names) ??
    fail(`The tests need ${names[0]}. Install it, and put it on PATH. Debian has it in the package ${debianPackage}.`)
  );
}
