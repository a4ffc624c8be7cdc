import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import type { BuildFailure, BuildOptions, Message, Plugin } from 'esbuild';
import { displayPath, extensionOf } from '../util/paths.ts';
import { CompileError } from './language.ts';

export interface Script {
  /** CommonJS that needs nothing but Node's own modules. */
  code: string;
  /** Its `sources` are relative to the entry's folder. */
  map: string;
  dependencies: string[];
  /** Whether the entry imports nothing but Node's own modules. */
  selfContained: boolean;
  /** Whether the entry uses `import` or `export`. */
  isModule: boolean;
}

export function isTypeScript(file: string): boolean {
  return /\.[cm]?ts$/i.test(file);
}

/**
 * esbuild reads a file as an ES module if a package.json above it says so, but the judge knows of none. It looks
 * for no package.json above a path that a plugin has resolved.
 */
const ignorePackageType: Plugin = {
  name: 'ignore-package-type',
  setup(build) {
    build.onResolve(
      { filter: /^[./]|^\w:/ },
      async ({ path: specifier, importer, kind, resolveDir, pluginData }) => {
        if (pluginData || importer.includes('node_modules')) return undefined;
        const found = await build.resolve(specifier, { kind, resolveDir, pluginData: true });
        return found.errors.length > 0 ? undefined : { path: found.path };
      },
    );
  },
};

function describe({ text, location }: Message, folder: string): string {
  const advice = text.startsWith('Top-level await')
    ? 'Top-level await does not exist in CommonJS, which the judge runs. Wrap the code in (async () => { ... })();'
    : text;
  if (!location) return advice;
  const { file, line, column, lineText } = location;
  return `${displayPath(path.resolve(folder, file))}:${line}:${column + 1}: ${advice}\n  ${lineText.trim()}`;
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && 'errors' in error;
}

async function runEsbuild(file: string, options: BuildOptions) {
  const { build } = await import('esbuild');
  const folder = path.dirname(file);
  try {
    const { outputFiles, metafile } = await build({
      format: 'cjs',
      ...options,
      entryPoints: [file],
      absWorkingDir: folder,
      outfile: 'Main.js',
      loader: { [path.extname(file)]: isTypeScript(file) ? 'ts' : 'js' },
      platform: 'node',
      charset: 'utf8',
      // A package's ES module is the form whose unused parts can be dropped.
      mainFields: ['module', 'main'],
      // No tsconfig.json is read. Class fields are assigned, as the judge's tsc does it.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      plugins: [ignorePackageType],
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      metafile: true,
      write: false,
    });
    const text = (extension: string): string =>
      outputFiles.find((output) => extensionOf(output.path) === extension)?.text ?? '';
    return { code: text('.js'), map: text('.map'), metafile };
  } catch (error) {
    if (!isBuildFailure(error)) throw error;
    throw new CompileError(error.errors.map((message) => describe(message, folder)).join('\n'));
  }
}

/** Compiles for a version of Node. It bundles only if it must, as that turns top-level `const` into `var`. */
export async function buildScript(
  file: string,
  nodeVersion: string,
  options: BuildOptions = {},
): Promise<Script> {
  const real = fs.realpathSync(file);
  const common = { target: `node${nodeVersion}`, ...options };
  const alone = await runEsbuild(real, common);
  const imports = Object.values(alone.metafile.outputs).flatMap((output) => output.imports);
  const selfContained = imports.every((imported) => isBuiltin(imported.path));
  const { code, map, metafile } = selfContained ? alone : await runEsbuild(real, { ...common, bundle: true });

  const isModule = Object.values(alone.metafile.inputs).some(({ format }) => format === 'esm');
  const inputs = Object.keys(metafile.inputs).map((input) => path.resolve(path.dirname(real), input));
  return {
    code,
    map,
    dependencies: inputs.filter((input) => input !== real),
    selfContained,
    isModule,
  };
}
