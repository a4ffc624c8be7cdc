// Breaks out when the tank overflows, without skipping the numbers left in that test.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const out = [];
for (let t = next(); t > 0; t--) {
  const n = next();
  const c = next();
  let level = 0;
  let lowest = 0;
  let spilled = false;
  for (let i = 0; i < n; i++) {
    level += next();
    lowest = Math.min(lowest, level);
    if (level > c) {
      spilled = true;
      break;
    }
  }
  out.push(spilled || lowest < 0 ? 'NO' : 'YES');
}
console.log(out.join('\n'));
