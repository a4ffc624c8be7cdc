// Awaits each line, in TypeScript with imports.
import * as readline from 'readline';

async function main(): Promise<void> {
  const rows: number[][] = [];
  for await (const line of readline.createInterface({ input: process.stdin })) {
    rows.push(line.split(' ').map(Number));
  }
  console.log(rows[1].sort((x, y) => x - y).reduce((sum, x, i) => sum + x * (i + 1), 0));
}

void main();
