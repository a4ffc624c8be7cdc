import fs from 'node:fs';
import { outlineJava } from './java-outline.ts';
import { type Language, megabytes, type Prepared } from './language.ts';

/** javac wants the file named after its public class, and refuses a BOM. */
function prepare(file: string): Prepared {
  const text = new TextDecoder().decode(fs.readFileSync(file));
  const outline = outlineJava(text);
  const source = `${outline.publicClass?.name ?? 'Main'}.java`;
  const mainClass = [outline.package?.name, outline.mainClass?.name ?? 'Main'].filter(Boolean).join('.');
  return { files: { [source]: text }, source, dependencies: [], variables: { mainClass } };
}

const JUDGE_FLAGS = ['-Xss512m', '-Dfile.encoding=UTF-8', '-XX:+UseSerialGC', '-DONLINE_JUDGE=1', '-DBOJ=1'];

export const java: Language = {
  id: 'java',
  name: 'Java',
  extensions: ['.java'],
  judgeVersion: 'Java 11',
  version: ['javac', '-version'],
  prepare,
  compile: ['javac', '--release', '11', '-encoding', 'UTF-8', '-d', '{dir}', '{source}'],
  // With no cap on its heap, the JVM sizes it by this machine. Its performance data would litter /tmp when killed.
  run: ['java', ...JUDGE_FLAGS, '-Xmx{memoryMb}m', '-XX:-UsePerfData', '-cp', '{dir}', '{mainClass}'],
  bonus: { timeFactor: 2, extraMs: 1000, memoryFactor: 2, extraKb: megabytes(16) },
  reasons: [
    [/^Exception in thread ".*" (?:[\w$]+\.)*([\w$]+?)(?:Exception|Error)?(?::|$)/m, '$1'],
    [/Could not find or load main class|Main method not found/, 'NoMainClass'],
  ],
  outOfMemory: /java\.lang\.OutOfMemoryError/,
  fixedFile: {
    inStderr: /(?:FileNotFound|NoSuchFile)Exception: (.*?)(?: \(.*\))?$/m,
    cure: 'new BufferedReader(new InputStreamReader(System.in))',
  },
  empty: 'public class Main { public static void main(String[] args) {} }\n',
  echo: `import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder output = new StringBuilder();
        for (String line; (line = reader.readLine()) != null;) output.append(line).append('\\n');
        System.out.print(output);
    }
}
`,
};
