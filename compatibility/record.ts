/** Prints a release's released.json. usage: npx tsx compatibility/record.ts DIST_OF_THAT_RELEASE VERSION */
import path from 'node:path';
import { observe } from './observe.ts';

const [dist = '', version = ''] = process.argv.slice(2);
console.log(JSON.stringify(await observe(path.resolve(dist), version), null, 1));
