const read = (file) => Number(require('fs').readFileSync(file, 'utf8'));
process.exit(Math.abs(read(0) - read(process.argv[3])) <= process.argv[5] ? 42 : 43);
