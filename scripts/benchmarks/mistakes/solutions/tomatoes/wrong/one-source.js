// Starts the search from the first ripe tomato only.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const [width, height] = [next(), next()];
const day = Array.from({ length: width * height }, next);
const queue = day.includes(1) ? [day.indexOf(1)] : [];

let last = 1;

/** @param {number} cell */
function spread(cell) {
  if (day[cell] !== 0) return;
  day[cell] = last + 1;
  queue.push(cell);
}

for (const cell of queue) {
  last = day[cell] ?? 0;
  if (cell % width > 0) spread(cell - 1);
  if (cell % width < width - 1) spread(cell + 1);
  if (cell >= width) spread(cell - width);
  if (cell + width < day.length) spread(cell + width);
}
console.log(day.includes(0) ? -1 : last - 1);
