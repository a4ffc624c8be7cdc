import { randomInt } from 'node:crypto';
import { type Command, Option } from 'commander';
import { saveFindings } from '../api/stress/save.ts';
import type { StressResult } from '../model/stress-result.ts';
import { splitOperands } from '../problems/workspace/select.ts';
import { withAssignment } from '../programs/session/selection.ts';
import { questionReport, restOfReport, stressReport } from '../report/stress-report.ts';
import { describeFound } from '../report/stress-words.ts';
import { renderTerminal } from '../report/terminal/terminal.ts';
import { checkRules, type Reply } from '../search/answering.ts';
import { answer, prepareStress, stress, type StressOptions } from '../search/stress.ts';
import { displayPath } from '../util/paths.ts';
import { commandsAfter } from './after-stress.ts';
import { askAbout, canAsk } from './ask.ts';
import {
  casesOption,
  collect,
  debugOption,
  jobsOption,
  jsonOption,
  langOption,
  maxSizeOption,
  nodeOption,
  strictOption,
  timeOption,
  wholeNumber,
  wrongOption,
} from './options.ts';
import { htmlOption, markdownOption, publish, type ReportFlags, writeHtml } from './report-options.ts';
import { setOption } from './set-option.ts';
import { statusOf, type Terminal } from './terminal.ts';

interface Flags extends Omit<StressOptions, 'seed'>, ReportFlags, Reply {
  seed?: number;
  save?: boolean;
  strict?: boolean;
}

function search(operands: string[], flags: Flags, terminal: Terminal): Promise<void> {
  // Ctrl-C ends the run, unless an input is in hand: then it ends only the shrinking or the climb.
  const stop = new AbortController();
  const stopAll = (): void => stop.abort();
  terminal.signal.addEventListener('abort', stopAll);
  const keepResult = (): void => terminal.signal.removeEventListener('abort', stopAll);
  const onFound: StressOptions['onFound'] = (found) => {
    keepResult();
    if (process.stderr.isTTY) terminal.note(describeFound(found));
  };
  const options = {
    ...flags,
    seed: flags.seed ?? randomInt(1_000_000),
    ...splitOperands(operands),
    ...terminal.link,
    signal: stop.signal,
    windUp: terminal.signal,
    remembers: [flags.seed, flags.set, flags.maxSize].every((flag) => flag === undefined),
    onMended: (origin: string) => terminal.note(`The input that was ${origin} passes now.`),
    onFound,
    onClimb: keepResult,
  };
  const mayAsk = canAsk() && !flags.json && !flags.markdown;

  return withAssignment(options, async (session, assignment) => {
    const prepared = await prepareStress(session, assignment, options);
    const check = (rule: string): void => checkRules(prepared.context, prepared.makers.written, [rule]);

    /** Searches again after each answer. `isOpen` is set if the user has seen a question and left it. */
    async function searchAfter(reply: Reply): Promise<{ result: StressResult; isOpen: boolean }> {
      const file = await answer(prepared, reply);
      if (file !== undefined) terminal.note(`Your answer is kept in ${displayPath(file)}.`);
      terminal.signal.addEventListener('abort', stopAll);
      const result = await stress(prepared, options);
      if (!result.counterexample?.question || !mayAsk || terminal.signal.aborted) {
        return { result, isOpen: false };
      }
      keepResult();
      const question = questionReport(result, commandsAfter(session, assignment, result, options));
      terminal.print(renderTerminal(question, terminal.screen));
      const next = await askAbout(result.counterexample, check, terminal);
      return next ? searchAfter(next) : { result, isOpen: true };
    }

    const { result, isOpen } = await searchAfter(flags);
    // A failure to save must not cost the user the result.
    const saving = flags.save ? saveFindings(assignment.problem.source, result) : undefined;
    const saved = await saving?.catch(() => undefined);
    const commands = commandsAfter(session, assignment, result, options, saved?.names);
    const report = stressReport(result, commands, saved?.said);
    if (isOpen) {
      terminal.print(renderTerminal(restOfReport(result, commands, saved?.said), terminal.screen));
      await writeHtml(flags.html, report, terminal);
    } else await publish(result, report, flags, terminal);
    for (const line of (await saving)?.said ?? []) if (flags.json) terminal.note(line);
    // A failure on an unsure input is a question that is still open, so it never exits with 0.
    const failure = result.counterexample ?? result.buildFailure;
    terminal.finish(statusOf(failure ? 'failed' : result.outcome, failure ? [failure] : [], flags));
  });
}

export function define(command: Command, terminal: Terminal): void {
  command
    .usage('[options] [PROBLEM] [FILE...]')
    .argument('[operands...]')
    .addOption(timeOption)
    .option('--inputs <n>', 'stop after this many generated inputs, and not after 10 s', wholeNumber(1))
    .option('--seed <n>', 'repeat an earlier search', wholeNumber(0))
    .option('--isolate', 'start a new process for every input, which is slower')
    .addOption(
      new Option('--slowest', 'look for the input that takes most time or memory').conflicts('debug'),
    )
    .option('--save', "add the failing, suspect or slowest input to the problem's cases")
    .addOption(
      new Option('--legal', "say that the input of the problem's last question is legal").conflicts(
        'illegal',
      ),
    )
    .option('--illegal', 'say that it is not, and search on')
    .option('--rule <rule>', "add a rule of the input, such as 'r <= |s|'; can be repeated", collect)
    .option('--no-sanitize', 'do not run C, C++ and Rust under the sanitizer too')
    .option('--reference <name-or-file>', 'compare answers with this solution (default: the one named brute)')
    .option('--no-stored', 'skip the stored cases, and try only generated inputs')
    .addOption(strictOption)
    .addOption(debugOption)
    .addOption(maxSizeOption)
    .addOption(setOption)
    .addOption(casesOption)
    .addOption(wrongOption)
    .addOption(langOption)
    .addOption(nodeOption)
    .addOption(jobsOption)
    .addOption(jsonOption)
    .addOption(htmlOption)
    .addOption(markdownOption)
    .action((operands: string[], flags: Flags) => {
      const isCounted = flags.inputs !== undefined && command.getOptionValueSource('time') === 'default';
      return search(operands, isCounted ? { ...flags, time: Infinity } : flags, terminal);
    });
}
