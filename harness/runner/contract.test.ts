import { expect, test } from 'vitest';
import { withAssignment } from '../execution/selection.ts';
import { checkerOf } from '../problem/choose-checker.ts';
import { contextOf } from '../problem/context.ts';
import { Examiner } from '../stress/examiner.ts';
import { lineUp } from '../stress/line-up.ts';
import { Peaks } from '../stress/peaks.ts';
import { RealRules } from '../stress/real-rules.ts';
import { MISBEHAVING } from '../testing/misbehaving.ts';
import { problem } from '../testing/sandbox.ts';
import { Runners } from './runners.ts';

const TRIALS = [1, 2, 3, 4].map((n) => ({
  input: { text: `${n}\n` },
  output: { text: `${n}\n` },
  origin: '',
}));

/** What the runner makes of a program, in the words of the contract, beside what a real process does. */
async function observe(examiner, subject) {
  const [first, , odd, last] = await examiner.screen(TRIALS, [subject], () => true);
  const finding = await examiner.confirm(TRIALS[2], [{ subject, kind: 'unseen' }]);
  const real = finding?.judgement.verdict ?? 'AC';
  // It may be unsure of a failure, but must not clear it or misname it.
  const hosted =
    odd.length === 0 ? 'AC' : (odd[0].verdict ?? (real === 'AC' ? `unsure: ${odd[0].alarm}` : real));
  // A busy machine can make any one run look slow.
  const alarms = [...first, ...last].map(({ alarm }) => alarm);
  return {
    real,
    hosted,
    kind: subject.runner.kind,
    othersDoubted: alarms.join() === 'it may be near a limit' ? [] : alarms,
  };
}

test.each(MISBEHAVING)(
  'the runner for $language is never wrong',
  { timeout: 300_000 },
  async ({ language, extension, kind, programs }) => {
    const files = Object.entries(programs).map(([name, source]) => [`${name}.${extension}`, source]);
    const limits = { time: language === 'java' ? '2s' : '1s', memory: '128MB', languageBonus: false };
    const box = problem(Object.fromEntries(files), { limits });

    const seen = await withAssignment(
      { cwd: box.root, problem: 'p', lang: [language] },
      async (session, assignment) => {
        const context = {
          ...contextOf(session, assignment.problem),
          runners: new Runners(session, assignment.problem),
        };
        const { subjects } = await lineUp(context, assignment.variants, {});
        const rules = new RealRules(context, await checkerOf(context), { peaks: new Peaks() });
        const examiner = new Examiner(rules, undefined);
        const all = {};
        for (const subject of subjects) all[subject.solution.name] = await observe(examiner, subject);
        return all;
      },
    );

    const wanted = Object.keys(programs).map((name) => {
      const [verdict] = name.split(' ');
      return [name, { real: verdict, hosted: verdict, kind, othersDoubted: [] }];
    });
    expect(seen).toEqual(Object.fromEntries(wanted));
  },
);
