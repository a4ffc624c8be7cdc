import fs from 'node:fs';
import path from 'node:path';
import { type Session, type SessionOptions, withSession } from '../execution/session.ts';
import { CompileError, type Language } from '../languages/language.ts';
import { findLanguage } from '../languages/registry.ts';
import { includeFoldersOf, isFailure } from '../languages/toolchain.ts';
import type { Bundle, BundleResult, Refusal } from '../model/bundle-result.ts';
import type { Problem } from '../model/problem.ts';
import type { OnProgress } from '../model/progress.ts';
import type { RunResult } from '../model/run-result.ts';
import { judgeAssignments } from '../run/run.ts';
import { UserError } from '../util/errors.ts';
import { displayPath, stemOf } from '../util/paths.ts';
import { KB } from '../util/units.ts';
import { problemFromPath } from '../workspace/problem-from-path.ts';
import { resolveFile, select, type Selection } from '../workspace/select.ts';
import { languageFor } from '../workspace/variants.ts';
import { openWorkspace, problemIds } from '../workspace/workspace.ts';
import { inlineIncludes } from './inline-includes.ts';
import { javaRefusals } from './java-refusals.ts';

const SOURCE_BYTES = 512 * KB;

export interface BundleOptions extends Selection, SessionOptions {
  /** The form that JavaScript or TypeScript is submitted in. */
  target?: 'js' | 'ts' | undefined;
  onProgress?: OnProgress;
}

async function assemble(
  file: string,
  language: Language,
  session: Session,
  { target }: BundleOptions,
): Promise<Bundle> {
  const takes = (extension: string): boolean => findLanguage([language], `Main${extension}`) !== undefined;
  if (takes('.js') || takes('.ts')) {
    const { bundleScript } = await import('./bundle-script.ts');
    return bundleScript(file, session, target === 'ts');
  }
  if (target) {
    throw new UserError(`--target is for JavaScript and TypeScript, and this file is ${language.name}.`);
  }
  if (takes('.c') || takes('.cpp')) return inlineIncludes(file, includeFoldersOf(language));
  const refusals = takes('.java') ? javaRefusals(file) : [];
  return { content: fs.readFileSync(file), extension: path.extname(file), sources: [file], refusals };
}

function sizeRefusals({ content }: Bundle): Refusal[] {
  if (content.length <= SOURCE_BYTES) return [];
  const cure = 'Compute tables when the program starts, or import less.';
  return [
    { message: `The bundle is ${Math.ceil(content.length / KB)} KB, and the judge takes 512 KB. ${cure}` },
  ];
}

async function findProblem(
  file: string,
  { workspace, warn }: Session,
  options: BundleOptions,
): Promise<Problem | undefined> {
  const isNamed =
    (options.problem ?? options.cases ?? problemFromPath(file, workspace.root, problemIds(workspace))) !==
    undefined;
  return isNamed ? (await select(workspace, options, warn))[0]?.problem : undefined;
}

/** The bundle is judged far from its sources, so that anything left uninlined fails here as it would there. */
async function check(
  bundle: Bundle,
  file: string,
  problem: Problem | undefined,
  session: Session,
  onProgress?: OnProgress,
): Promise<BundleResult> {
  const copy = path.join(session.executor.scratch.folder(), `${stemOf(file)}${bundle.extension}`);
  fs.writeFileSync(copy, bundle.content);
  // The copy will be gone by the time anyone reads its path.
  const withoutPath = (text: string): string => text.replaceAll(displayPath(copy), '(bundle)');
  if (problem?.cases.length) {
    const variants = [{ name: `${stemOf(file)} (bundle)`, path: copy }];
    const result = await judgeAssignments(
      session,
      [{ problem: { ...problem, expect: new Map() }, variants }],
      { onProgress },
    );
    const renamed: RunResult = JSON.parse(JSON.stringify(result), (_, value) =>
      typeof value === 'string' ? withoutPath(value) : value,
    );
    return { ok: result.ok, bundle, refusals: [], check: renamed };
  }
  session.warn(
    `There are no cases for ${displayPath(file)}, so the bundle was not run. Name a problem with --problem.`,
  );
  const build = await session.toolchain.build(copy, languageFor(session.workspace, file, problem));
  if (isFailure(build) && build.verdict === 'JE') session.warn(build.message);
  const refusals =
    isFailure(build) && build.verdict === 'CE' ? [{ message: withoutPath(build.message) }] : [];
  return { ok: refusals.length === 0, bundle, refusals, check: undefined };
}

export function bundleFile(typed: string, given: BundleOptions): Promise<BundleResult> {
  const options = { ...given, files: [typed] };
  const workspace = openWorkspace(options);
  const file = resolveFile(workspace, options.cwd ?? '.', typed);
  return withSession(workspace, options, async (session) => {
    const problem = await findProblem(file, session, options);
    try {
      const bundle = await assemble(file, languageFor(workspace, file, problem), session, options);
      const refusals = [...bundle.refusals, ...sizeRefusals(bundle)];
      if (refusals.length > 0) return { ok: false, bundle, refusals, check: undefined };
      return await check(bundle, file, problem, session, options.onProgress);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      return { ok: false, bundle: undefined, refusals: [{ message: error.message }], check: undefined };
    }
  });
}
