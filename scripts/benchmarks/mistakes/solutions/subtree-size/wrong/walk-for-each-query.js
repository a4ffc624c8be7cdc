// Walks the subtree again for every query.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const [n, root, queries] = [next(), next(), next()];
/** @type {number[][]} */
const neighbors = Array.from({ length: n + 1 }, () => []);
for (let i = 1; i < n; i++) {
  const [a, b] = [next(), next()];
  neighbors[a]?.push(b);
  neighbors[b]?.push(a);
}

const parent = new Int32Array(n + 1);

/** @param {number} top */
function listSubtree(top) {
  const order = [top];
  for (const vertex of order) {
    for (const child of neighbors[vertex] ?? []) {
      if (child === parent[vertex]) continue;
      parent[child] = vertex;
      order.push(child);
    }
  }
  return order;
}

listSubtree(root);
console.log(Array.from({ length: queries }, () => listSubtree(next()).length).join('\n'));
