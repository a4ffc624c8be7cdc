/** Each shell's script only asks `judge completion --for WORDS`, so the candidates are always this version's own. */
import path from 'node:path';
import { Argument, type Command, Option } from 'commander';
import { escapeLine } from '../report/text.ts';
import { UserError } from '../util/errors.ts';
import { problemHere } from '../problems/workspace/select-here.ts';
import { openProblem } from '../problems/workspace/select.ts';
import { problemNamer } from '../problems/workspace/solution-files.ts';
import { findProblemMeant } from '../problems/workspace/problem-names.ts';
import { openWorkspace, problemIds } from '../problems/workspace/workspace.ts';
import type { Terminal } from './terminal.ts';

const SCRIPTS: Record<string, string> = {
  bash: `_judge() {
  local candidate
  COMPREPLY=()
  while IFS= read -r candidate; do
    COMPREPLY+=("$(printf %q "$candidate")")
  done < <(judge completion --for -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _judge judge
`,
  zsh: `#compdef judge
_judge() {
  local -a candidates
  candidates=(\${(f)"$(judge completion --for -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  compadd -a candidates || _files
}
if [[ $funcstack[1] == _judge ]]; then _judge; else compdef _judge judge; fi
`,
  fish: `function __judge_candidates
    set -l word (commandline -ct)
    judge completion --for -- (commandline -opc)[2..] "$word" 2>/dev/null; or __fish_complete_path "$word"
end
complete -c judge -f -a '(__judge_candidates)'
`,
};

function caseNames(operands: readonly string[]): string[] {
  const workspace = openWorkspace();
  const ids = operands.map(
    (word) => findProblemMeant(workspace, word) ?? problemNamer(workspace)(path.resolve(word)),
  );
  const id = ids.find(Boolean) ?? problemHere(workspace, '.');
  return openProblem(workspace, id, () => {}).cases.map(({ name }) => name);
}

function valuesOf({ long, argChoices }: Option, operands: readonly string[]): readonly string[] {
  if (long === '--lang') return openWorkspace().languages.map(({ id }) => id);
  if (long === '--problem') return problemIds(openWorkspace());
  return long === '--case' ? caseNames(operands) : (argChoices ?? []);
}

/** What may follow some words. With nothing, the shell offers files. */
function candidatesAfter(
  [name, ...words]: readonly string[],
  current: string,
  commands: readonly Command[],
): readonly string[] {
  const isHelp = name === 'help' && words.length === 0;
  if (name === undefined || isHelp) {
    return current.startsWith('-')
      ? ['--help', '--version']
      : [...commands.map((command) => command.name()), 'help'];
  }
  const command = commands.find((one) => one.name() === name);
  if (!command) return [];
  const takingValue = (word?: string) =>
    command.options.find(({ long, short, required }) => required && word && [long, short].includes(word));
  const operands = words.filter((word, at) => !word.startsWith('-') && !takingValue(words[at - 1]));
  const option = takingValue(words.at(-1));
  if (option) return valuesOf(option, operands);
  if (current.startsWith('-')) {
    return [...command.options.flatMap(({ long, hidden }) => (long && !hidden ? long : [])), '--help'];
  }
  if (name === 'completion') return Object.keys(SCRIPTS);
  if (name === 'show' && operands.length === 1) return caseNames(operands);
  const takesProblem = !['import', 'listen', 'doctor', 'new'].includes(name);
  return takesProblem && operands.length === 0 ? problemIds(openWorkspace()) : [];
}

/**
 * The words as if `--case=sm` had been typed `--case sm`, and the text that each candidate must start with. zsh and
 * fish replace the whole word. bash splits it at the `=`, and replaces only the last part.
 */
function splitValues(typed: readonly string[]): { words: string[]; prefix: string } {
  const joined = /^(--[^=]+)=(.*)$/s;
  const words = typed.flatMap((word, at) => {
    if (word === '=' && typed[at - 1]?.startsWith('--')) return at === typed.length - 1 ? '' : [];
    return joined.exec(word)?.slice(1) ?? word;
  });
  const option = joined.exec(typed.at(-1) ?? '')?.[1];
  return { words, prefix: option === undefined ? '' : `${option}=` };
}

export function define(command: Command, terminal: Terminal): void {
  command
    .addArgument(new Argument('[shell...]', 'bash, zsh or fish'))
    .usage('bash|zsh|fish')
    .addOption(new Option('--for', 'print what may end these words').hideHelp())
    .action((typed: string[], flags: { for?: boolean }) => {
      if (!flags.for) {
        const script = SCRIPTS[typed.join(' ').toLowerCase()];
        if (script === undefined) throw new UserError('Name a shell: judge completion bash, zsh or fish.');
        return terminal.print(script);
      }
      const { words, prefix } = splitValues(typed);
      const current = words.at(-1) ?? '';
      const all = candidatesAfter(words.slice(0, -1), current, command.parent?.commands ?? []);
      const matching = all.filter(
        (candidate) => candidate.startsWith(current.normalize('NFC')) && escapeLine(candidate) === candidate,
      );
      terminal.print(matching.map((candidate) => `${prefix}${candidate}\n`).join(''));
      terminal.finish(matching.length > 0 ? 0 : 1);
    });
}
