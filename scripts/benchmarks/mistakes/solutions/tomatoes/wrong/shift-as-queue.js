// Dequeues with Array.shift, which moves the whole of a long array.
const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let position = 0;
const next = () => Number(tokens[position++]);

const [width, height] = [next(), next()];
const day = Array.from({ length: width * height }, next);
/** @type {number[]} */
const queue = [];
for (let cell = 0; cell < day.length; cell++) {
  if (day[cell] === 1) queue.push(cell);
}

let last = 1;

/** @param {number} cell */
function spread(cell) {
  if (day[cell] !== 0) return;
  day[cell] = last + 1;
  queue.push(cell);
}

while (queue.length > 0) {
  const cell = queue.shift() ?? 0;
  last = day[cell] ?? 0;
  if (cell % width > 0) spread(cell - 1);
  if (cell % width < width - 1) spread(cell + 1);
  if (cell >= width) spread(cell - width);
  if (cell + width < day.length) spread(cell + width);
}
console.log(day.includes(0) ? -1 : last - 1);
