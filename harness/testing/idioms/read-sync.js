// Reads bytes into a buffer of its own, and writes with no stream.
const fs = require('fs');
const buffer = Buffer.alloc(1 << 16);
let [at, end] = [0, 0];

function nextByte() {
  if (at === end) [at, end] = [0, fs.readSync(0, buffer)];
  return at < end ? buffer[at++] : 0;
}

function nextInt() {
  let x = 0;
  for (let byte = nextByte(); byte >= 48; byte = nextByte()) x = x * 10 + byte - 48;
  return x;
}

const a = new Int32Array(nextInt()).map(nextInt).sort();
fs.writeSync(1, `${a.reduce((sum, x, i) => sum + x * (i + 1), 0)}\n`);
