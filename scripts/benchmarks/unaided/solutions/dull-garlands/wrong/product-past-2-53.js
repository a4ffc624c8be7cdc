// Multiplies remainders as plain numbers, which lose precision past 2^53.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);
const MOD = 1e9 + 7;

/** @param {number} base @param {number} exp */
function power(base, exp) {
  let result = 1;
  while (exp > 0) {
    if (exp & 1) result = (result * base) % MOD;
    base = (base * base) % MOD;
    exp >>= 1;
  }
  return result;
}

const out = [];
for (let t = next(); t > 0; t--) {
  const n = next();
  const k = next();
  const lively = (k * power(k - 1, n - 1)) % MOD;
  out.push((power(k, n) - lively + MOD) % MOD);
}
console.log(out.join('\n'));
