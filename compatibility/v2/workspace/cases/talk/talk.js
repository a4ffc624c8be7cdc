process.stdout.write(require('fs').readFileSync(process.argv[2]));
process.stdin.once('data', (reply) => process.exit(Number(reply) === 3 ? 42 : 43));
