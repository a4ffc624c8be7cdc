const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const n = next();
const m = next();
const parent = Int32Array.from({ length: n + 1 }, (_, item) => item);

/** @param {number} item */
function findRoot(item) {
  while (parent[item] !== item) {
    const grandparent = parent[parent[item] ?? 0] ?? 0;
    parent[item] = grandparent;
    item = grandparent;
  }
  return item;
}

const answers = [];
for (let i = 0; i < m; i++) {
  const [kind, a, b] = [next(), next(), next()];
  if (kind === 0) parent[findRoot(a)] = findRoot(b);
  else answers.push(findRoot(a) === findRoot(b) ? 'YES\n' : 'NO\n');
}
process.stdout.write(answers.join(''));
