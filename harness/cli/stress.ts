import { randomInt } from 'node:crypto';
import { type Command, Option } from 'commander';
import type { CaseText } from '../config/case-text.ts';
import { withAssignment } from '../execution/selection.ts';
import type { CaseSource } from '../model/problem.ts';
import type { StressResult } from '../model/stress-result.ts';
import { describeFound, renderStress } from '../report/stress-terminal.ts';
import { stress, type StressOptions } from '../stress/stress.ts';
import { displayPath } from '../util/paths.ts';
import { addCases } from '../workspace/add-cases.ts';
import { withProblemLock } from '../workspace/lock.ts';
import { splitOperands } from '../workspace/select.ts';
import { htmlOption, writeHtml } from './html-option.ts';
import {
  casesOption,
  debugOption,
  jobsOption,
  jsonOption,
  langOption,
  maxSizeOption,
  nodeOption,
  profileCommand,
  timeOption,
  wholeNumber,
  wrongOption,
} from './options.ts';
import { statusOf, type Terminal } from './terminal.ts';

interface Flags extends Omit<StressOptions, 'seed'> {
  seed?: number;
  json?: boolean;
  html?: string;
  save?: boolean;
}

async function store(source: CaseSource, found: CaseText): Promise<string> {
  const [name] = (await withProblemLock(source, () => addCases(source, [found]))).added;
  return name
    ? `Saved as the case ${name} of ${displayPath(source.yaml ?? source.folder)}.`
    : 'Nothing was saved: a case has this input already.';
}

/** Keeps the failing input or else the slowest ones, and says what it did. */
async function save(source: CaseSource, { counterexample, slowest }: StressResult): Promise<string[]> {
  if (counterexample) {
    const { solution, input, expected, verdict } = counterexample;
    if (verdict === 'CE' || verdict === 'JE') {
      return [`Nothing was saved: ${verdict} is no fault of an input.`];
    }
    return [await store(source, { name: `stress-${solution}`, input, output: expected ?? undefined })];
  }
  const notes = [];
  for (const { solution, input } of slowest ?? []) {
    notes.push(await store(source, { name: `slowest-${solution}`, input }));
  }
  return notes;
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] [PROBLEM] [FILE...]')
    .argument('[operands...]')
    .addOption(timeOption)
    .option('--seed <n>', 'repeat an earlier search', wholeNumber(0))
    .option('--isolate', 'run every input in real processes')
    .addOption(new Option('--slowest', 'search for the input that costs most').conflicts('debug'))
    .option('--save', "add the failing input, or the slowest, to the problem's cases")
    .option('--no-sanitize', 'do not run C and C++ under the address sanitizer too')
    .option('--reference <name-or-file>', "trust this solution, not the case file's reference")
    .option('--no-stored', 'set the stored cases aside')
    .addOption(debugOption)
    .addOption(maxSizeOption)
    .addOption(casesOption)
    .addOption(wrongOption)
    .addOption(langOption)
    .addOption(nodeOption)
    .addOption(jobsOption)
    .addOption(jsonOption)
    .addOption(htmlOption)
    .action((operands: string[], flags: Flags) => {
      // Ctrl-C ends the run, unless a failure is in hand: then it ends only the shrinking.
      const stop = new AbortController();
      const stopAll = (): void => stop.abort();
      terminal.signal.addEventListener('abort', stopAll);
      const onFound: StressOptions['onFound'] = (found) => {
        terminal.signal.removeEventListener('abort', stopAll);
        if (process.stderr.isTTY) terminal.note(describeFound(found));
      };
      const options = {
        ...flags,
        seed: flags.seed ?? randomInt(1_000_000),
        ...splitOperands(operands),
        ...terminal.link,
        signal: stop.signal,
        stopShrinking: terminal.signal,
        onFound,
      };
      return withAssignment(options, async (session, assignment) => {
        const result = await stress(session, assignment, options);
        const { counterexample } = result;
        const rerun = [
          'judge',
          ...process.argv.slice(2),
          ...(flags.seed === undefined ? ['--seed', String(result.seed)] : []),
        ];
        const profile = (file: string): string[] => profileCommand(options, result.problem, file);
        if (flags.json) terminal.printJson(result);
        else terminal.print(renderStress(result, { rerun, profile }, terminal.screen));
        await writeHtml(flags.html, ({ stressPage }) => stressPage(result));
        if (flags.save) for (const note of await save(assignment.problem.source, result)) terminal.note(note);
        terminal.finish(statusOf(result.ok, counterexample ? [counterexample] : []));
      });
    });
}
