// Loaded into a command with --require. DISK_FAULT holds a `DiskFault`, which disk-faults.ts describes.
const fs = require('node:fs');
const paths = require('node:path');

const fault = JSON.parse(process.env.DISK_FAULT);
const real = { ...fs };
const operations = ['mkdirSync', 'writeFileSync', 'chmodSync', 'renameSync', 'unlinkSync', 'rmdirSync', 'rmSync'];
let count = 0;

function pause(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function fail(name, path) {
  const [errno] = [...require('node:util').getSystemErrorMap()].find(([, [code]]) => code === fault.does);
  throw Object.assign(new Error(`${fault.does}: ${name} '${path}'`), { code: fault.does, errno, syscall: name });
}

let isCopying = false;

/** A kill leaves the disk as it is at that moment, so a copy shows what it would leave, and the command can go on. */
function copyMoment(name, path, content) {
  const copy = paths.join(fault.copies, String(count).padStart(3, '0'));
  isCopying = true;
  real.cpSync(fault.within, copy, { recursive: true });
  if (name === 'writeFileSync') {
    const torn = fault.tears[count % fault.tears.length];
    real.writeFileSync(paths.join(copy, paths.relative(fault.within, path)), content.slice(0, content.length * torn));
  }
  isCopying = false;
}

function meet(name, path, content) {
  if (fault.does === 'copy') return copyMoment(name, path, content);
  if (fault.does === 'race') {
    if (count === 1) real.closeSync(real.openSync(`${fault.meeting}/${process.pid}`, 'w'));
    while (real.readdirSync(fault.meeting).length < fault.racers) pause(5);
    return pause(20);
  }
  if (name === 'writeFileSync') real.writeFileSync(path, content.slice(0, content.length * (fault.torn ?? 0)));
  return fault.does === 'kill' ? process.kill(process.pid, 'SIGKILL') : fail(name, path);
}

for (const name of fault.operations ?? operations) {
  fs[name] = (path, ...rest) => {
    const { from = 1, times = Infinity } = fault;
    const counts = !isCopying && String(path).includes(fault.within);
    if (counts && ++count >= from && count < from + times) meet(name, path, rest[0]);
    return real[name](path, ...rest);
  };
}
require('node:module').syncBuiltinESMExports();
