// Fills n places for beacons numbered from 1, so an unlit last beacon prints as undefined.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

let out = '';
for (let t = next(); t > 0; t--) {
  const n = next();
  const m = next();
  const adj = new Map();
  for (let i = 1; i <= n; i++) adj.set(i, []);
  for (let i = 0; i < m; i++) {
    const a = next();
    const b = next();
    adj.get(a).push(b);
    adj.get(b).push(a);
  }
  const time = Array(n).fill(-1);
  time[1] = 0;
  const queue = [1];
  for (const u of queue) {
    for (const v of adj.get(u)) {
      if (time[v] >= 0) continue;
      time[v] = time[u] + 1;
      queue.push(v);
    }
  }
  for (let i = 2; i <= n; i++) out += time[i] + '\n';
}
process.stdout.write(out);
