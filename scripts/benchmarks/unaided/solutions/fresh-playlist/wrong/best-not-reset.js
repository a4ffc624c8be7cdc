// The best length is declared outside the loop over the tests.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const t = next();
const out = [];
let best = 0;
for (let tc = 1; tc <= t; tc++) {
  const n = next();
  const last = new Map();
  let left = 0;
  for (let i = 0; i < n; i++) {
    const song = next();
    if (last.has(song)) left = Math.max(left, last.get(song) + 1);
    last.set(song, i);
    best = Math.max(best, i - left + 1);
  }
  out.push(`Case #${tc}: ${best}`);
}
console.log(out.join('\n'));
