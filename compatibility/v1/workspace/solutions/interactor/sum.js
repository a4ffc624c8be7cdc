process.stdin.once('data', (line) => {
  const [a, b] = String(line).split(' ').map(Number);
  console.log(a + b);
  process.stdin.destroy();
});
