import { sourceLine } from '../languages/source-trace.ts';
import { programIn } from '../languages/tracer.ts';
import type { Refusal } from '../model/bundle-result.ts';
import { runTool } from '../process/run-tool.ts';
import type { BundleOrder } from './as-on-judge.ts';

/** Prints the line and name of each import that is outside the standard library. One under `try` or `if` may be spared. */
const LIST_IMPORTS = `
import ast, importlib.util, sys

def visit(node):
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    if isinstance(node, ast.ImportFrom):
        names = [node.module or "."]
    for name in (full.split(".")[0] or "." for full in names):
        spec = name != "." and importlib.util.find_spec(name)
        if not spec or "-packages" in str(spec.origin or spec.submodule_search_locations):
            print(node.lineno, name)
    is_guard = isinstance(node, ast.Try) or isinstance(node, ast.If) and "__name__" not in ast.dump(node.test)
    for child in [] if is_guard else ast.iter_child_nodes(node):
        visit(child)

visit(ast.parse(open(sys.argv[1], "rb").read()))
`;

/** A package that is installed here would pass every case, and fail on the judge. */
export async function pythonRefusals({ session, judge, file, language }: BundleOrder): Promise<Refusal[]> {
  const tool = await session.toolchain.tool(language);
  const python =
    'missing' in tool ? undefined : tool.variables.tool || programIn(language.run, /python|pypy/);
  if (!python) return [];
  const { stdout } = await runTool(session.executor, [python, '-I', '-c', LIST_IMPORTS, file]);
  return [...stdout.matchAll(/^(\d+) (\S+)/gm)]
    .filter(([, , name = '']) => !language.libraries?.includes(name))
    .map(([, line, name]) => ({
      message: `"${name}" is not in Python's standard library, and ${judge.name} is not known to have it.`,
      location: sourceLine({ file, line: Number(line) }),
    }));
}
