// Collects chunks of stdin, and recurses as deep as Baekjoon's stack allows.
let text = '';
process.stdin.resume();
process.stdin.setEncoding('utf8');
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  const a = Float64Array.from(text.trim().split('\n')[1].split(' ')).sort();
  const total = (i) => (i === a.length ? 0 : a[i] * (i + 1) + total(i + 1));
  process.stdout.write(`${total(0)}\n`);
});
