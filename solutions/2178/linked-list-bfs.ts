// Breadth-first search in the style of C: the queue is a doubly linked list between two sentinels, and the map is
// overwritten with distances. A cell is checked and marked when it is popped, so it can be queued up to four times.
// Time and memory: O(NM).
import * as fs from 'fs';

class Link {
  previous: Link = this;
  next: Link = this;

  constructor(
    readonly row: number,
    readonly column: number,
  ) {}
}

const head = new Link(-1, -1);
const tail = new Link(-1, -1);
head.next = tail;
tail.previous = head;

function push(row: number, column: number): void {
  const link = new Link(row, column);
  link.previous = tail.previous;
  link.next = tail;
  tail.previous.next = link;
  tail.previous = link;
}

function pop(): Link {
  const link = head.next;
  head.next = link.next;
  link.next.previous = head;
  return link;
}

const [height, width, ...rows] = fs.readFileSync(0, 'utf8').trim().split(/\s+/);
const map = rows.map((row) => row.split('').map(Number));
const visited = map.map((row) => row.map(() => false));
const valueAt = (row: number, column: number): number => map[row]?.[column] ?? 0;
const goal = (): number => valueAt(Number(height) - 1, Number(width) - 1);

// Up, down, left, right.
const MOVES = [[-1, 0], [1, 0], [0, -1], [0, 1]]; // prettier-ignore

visited[0][0] = true;
push(1, 0);
push(0, 1);

while (goal() === 1 && head.next !== tail) {
  const { row, column } = pop();
  if (valueAt(row, column) === 0 || visited[row][column]) continue;
  visited[row][column] = true;

  let nearest = Infinity;
  for (const [down, right] of MOVES) {
    const value = valueAt(row + down, column + right);
    if (value > 0) push(row + down, column + right);
    if (value > 1) nearest = Math.min(nearest, value);
  }
  // Only the start's neighbours see no value above 1.
  map[row][column] = (nearest === Infinity ? map[row][column] : nearest) + 1;
}

console.log(goal() > 1 ? goal() : -1);
