import fs from 'node:fs';
import { bytesOf } from '../compare/bytes.ts';
import { readInput } from '../format/read-input.ts';
import type { Helper } from '../model/problem.ts';
import { UserError } from '../util/errors.ts';
import { textOf } from '../util/text.ts';
import { MB, plural } from '../util/units.ts';
import { helperFault, messageIn, runHelper } from './helper.ts';
import type { Referee } from './referee.ts';

/** Stored inputs past this size are left unvalidated, since they would have to be read whole. */
const MOST_BYTES = 8 * MB;
const MOST_WARNINGS = 5;

/** Why an input is not valid, or nothing if it is. */
export type Objection = string | undefined;
type Stage = (referee: Referee, inputs: readonly string[]) => Promise<Objection[]> | Objection[];

const byFormat: Stage = ({ problem: { format } }, inputs) =>
  inputs.map((input) => {
    const error = format && readInput(format, input);
    return error instanceof Error
      ? `line ${error.line}, column ${error.column}: ${error.message}`
      : undefined;
  });

const byHook: Stage = async ({ hooks }, inputs) => {
  if (!(await hooks.has('valid'))) return [];
  const answers = await hooks.call(
    'valid',
    inputs.map((input) => [input]),
  );
  return answers.map((answer) => {
    if (typeof answer === 'string') return answer || 'the valid hook rejects it';
    if (typeof answer !== 'boolean') throw hooks.fault('it must return true, false or a reason.', 'valid');
    return answer ? undefined : 'the valid hook rejects it';
  });
};

async function askProgram(referee: Referee, validator: Helper, input: string): Promise<Objection> {
  const stdin = referee.session.executor.scratch.file(input);
  const objection = await runHelper(referee, validator, { stdin }, (run) => {
    const { exitCode, signal, stopped, startError } = run.facts;
    if (stopped || startError) throw helperFault(validator, run);
    const isValid = signal === 0 && exitCode === (validator.protocol === 'kattis' ? 42 : 0);
    return isValid ? undefined : messageIn(run) || 'the validator rejects it';
  });
  fs.unlinkSync(stdin);
  return objection;
}

/** Each stage sees only what the ones before it accept. */
async function inStages(
  stages: readonly Stage[],
  referee: Referee,
  inputs: readonly string[],
): Promise<Objection[]> {
  const programs = referee.problem.validators.map(
    (validator): Stage =>
      (_, texts) =>
        Promise.all(texts.map((text) => askProgram(referee, validator, text))),
  );
  const objections: Objection[] = inputs.map(() => undefined);
  for (const stage of [...stages, ...programs]) {
    const open = [...inputs.keys()].filter((index) => objections[index] === undefined);
    const found = await stage(
      referee,
      open.map((index) => inputs[index] ?? ''),
    );
    for (const [at, index] of open.entries()) objections[index] = found[at];
  }
  return objections;
}

export function validate(referee: Referee, inputs: readonly string[]): Promise<Objection[]> {
  return inStages([byFormat, byHook], referee, inputs);
}

/** `validate` for inputs that the format itself has made. */
export function validateMade(referee: Referee, inputs: readonly string[]): Promise<Objection[]> {
  return inStages([byHook], referee, inputs);
}

/** `validate` for inputs past the problem's bounds, which only the hook has no quarrel with. */
export async function validateOversized(referee: Referee, input: string): Promise<Objection> {
  return (await byHook(referee, [input]))[0];
}

/** An invalid case is still judged, and a validator that fails changes no verdict. */
export async function warnOfInvalidCases(referee: Referee): Promise<void> {
  const { problem, session } = referee;
  let invalid = 0;
  try {
    await referee.hooks.warnOfStrangers();
    for (const { name, input } of problem.cases) {
      const [objection] = bytesOf(input).size > MOST_BYTES ? [] : await validate(referee, [textOf(input)]);
      if (objection !== undefined && ++invalid <= MOST_WARNINGS) {
        session.warn(`Case ${name} of ${problem.id} is not valid: ${objection}`);
      }
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    session.warn(`The cases of ${problem.id} were not validated. ${error.message}`);
  }
  if (invalid > MOST_WARNINGS) {
    session.warn(`${plural(invalid, 'case')} of ${problem.id} are not valid in all.`);
  }
}
