export const FAILURES = ['WA', 'PE', 'TLE', 'MLE', 'OLE', 'RE', 'CE'] as const;
export const VERDICTS = ['AC', ...FAILURES, 'OK', 'JE'] as const;

/** `OK` ran to the end with nothing to check it against. `JE` is a failure of a checker or of the harness. */
export type Verdict = (typeof VERDICTS)[number];

export function isPass(verdict: Verdict): boolean {
  return verdict === 'AC' || verdict === 'OK';
}

/** Whether a failure lies in what was printed, so that it takes an answer or a checker to see it. */
export function isAboutOutput(verdict: Verdict): boolean {
  return verdict === 'WA' || verdict === 'PE';
}

/** The case that decides a solution's verdict: as on the judge the first that surely fails, but JE spoils them all. */
export function decidingCase<T extends { verdict: Verdict; doubt?: string | undefined }>(
  cases: readonly T[],
): T | undefined {
  return (
    cases.find(({ verdict }) => verdict === 'JE') ??
    cases.find(({ verdict, doubt }) => !isPass(verdict) && !doubt) ??
    cases.find(({ verdict }) => !isPass(verdict)) ??
    cases.find(({ verdict }) => verdict === 'OK') ??
    cases[0]
  );
}

export function isExpected(verdict: Verdict, expected: readonly Verdict[]): boolean {
  return expected.includes(verdict) || (verdict === 'OK' && expected.includes('AC'));
}
