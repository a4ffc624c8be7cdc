import fs from 'node:fs';
import vm from 'node:vm';
import { transformSync } from 'esbuild';

/** A TypeScript solution as a function from input to output, for tests with too many inputs to start a process each. */
export function inProcess(file) {
  const { code } = transformSync(fs.readFileSync(file, 'utf8'), { loader: 'ts', format: 'cjs' });
  const main = vm.compileFunction(code, ['require', 'console']);
  return (input) => {
    let output = '';
    main(() => ({ readFileSync: () => input }), { log: (line) => (output += `${line}\n`) });
    return output;
  };
}
