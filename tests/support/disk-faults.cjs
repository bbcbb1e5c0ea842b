// Loaded into a command with --require. DISK_FAULT holds a `DiskFault`, which disk-faults.ts describes.
const fs = require('node:fs');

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

function meet(name, path, content) {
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
    if (String(path).includes(fault.within) && ++count >= from && count < from + times) meet(name, path, rest[0]);
    return real[name](path, ...rest);
  };
}
require('node:module').syncBuiltinESMExports();
