import { expect, test } from 'vitest';
import { sandbox } from '../../../testing/sandbox.ts';
import { caseFile } from '../../../testing/sources.ts';

const LATEX = String.raw`\problemname{The \emph{Sum}}
\illustration{0.4}{cat}{\href{https://example.com}{Photo} by me}% not this
\noindent Add 5\% of
them for \$2.

\begin{figure}\caption{Unseen}\end{figure}
\section*{Input}
\begin{itemize}
\item $n$ ($1 \le n \le
5\,000$), or \(m\)
\item the word \texttt{a\_b}
\end{itemize}
\begin{verbatim}
1 % 2
3
\end{verbatim}
\section*{Output}
Print~it.
\section*{Explanation of Sample 1}
Easy.`;

async function imported(latex) {
  const box = sandbox({
    'sum/problem.yaml': 'constants: { most: { value: 5000, tex: "5\\\\,000" } }',
    'sum/problem_statement/problem.de.tex': 'Addiere.',
    'sum/problem_statement/problem.en.tex': latex,
  });
  const { leftOut } = await box.callJson(['import', 'sum']);
  return { ...caseFile(box, 'sum'), leftOut };
}

test("a package's English statement is stored", async () => {
  expect(await imported(LATEX.replaceAll('\n', '\r\n'))).toMatchObject({
    title: 'The Sum',
    statement:
      'Add 5% of them for \\$2.\n# Input\n$n$ ($1 \\le n \\le 5\\,000$), or $m$\nthe word `a_b`\n```\n1 % 2\n3\n```\n# Output\nPrint it.\n',
  });
});

test('constants are filled in', async () => {
  const { statement } = await imported(String.raw`$n \le \constant{most}$, or $\constant {most.tex}$`);
  expect(statement).toBe('$n \\le 5000$, or $5\\,000$\n');
});

test.each([
  [`\\newcommand{\\a}{${'x'.repeat(9000)}}${'\\a'.repeat(9000)}`, '200,000 characters'],
  [Buffer.from([0xe5]), 'not UTF-8'],
  ['word '.repeat(21_000), '100,000 characters'],
])('a package is imported without a statement that cannot be taken (%#)', async (latex, cause) => {
  const { statement, leftOut } = await imported(latex);
  expect([statement, leftOut.join()]).toEqual([undefined, expect.stringContaining(cause)]);
});
