// Chooses its file by the platform, makes globals by assigning to them, adds to a prototype, and returns at the top level.
file = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
[n, ...a] = require('fs').readFileSync(file).toString().trim().split(/\s+/).map(Number);
Array.prototype.sum = function () {
  return this.reduce((sum, x) => sum + x, 0);
};
if (n === 1) return console.log(a[0]);
a.sort((x, y) => x - y);
console.log(a.map((x, i) => x * (i + 1)).sum());
