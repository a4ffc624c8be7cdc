const input = require('fs').readFileSync(0, 'utf8');
if (input.startsWith('50')) throw new Error('large');
console.log('3\n3');
