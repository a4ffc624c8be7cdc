// Collects lines with readline, and ends with process.exit().
const lines = [];
require('readline')
  .createInterface({ input: process.stdin, output: process.stdout })
  .on('line', (line) => lines.push(line))
  .on('close', () => {
    const a = Int32Array.from(lines[1].split(' ')).sort();
    console.log(String(a.reduce((sum, x, i) => sum + BigInt(x * (i + 1)), 0n)));
    process.exit();
  });
