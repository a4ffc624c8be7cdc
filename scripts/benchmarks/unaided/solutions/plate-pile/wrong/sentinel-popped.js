// Taking from an empty pile pops the sentinel, and every later minimum is NaN.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const least = [Infinity];
const out = [];
for (let q = next(); q > 0; q--) {
  const command = tokens[position++];
  const top = Number(least[least.length - 1]);
  if (command === 'put') least.push(Math.min(top, next()));
  else if (command === 'take') least.pop();
  else out.push(top === Infinity ? -1 : top);
}
console.log(out.join('\n'));
