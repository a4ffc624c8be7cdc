const [, , , expected, actual, extra] = process.argv;
const read = (file) => require('fs').readFileSync(file, 'utf8');
process.exit(extra === 'x' && read(actual) === read(expected) && !read(actual).endsWith('\n') ? 0 : 1);
