import { UserError } from '../../util/errors.ts';
import { displayPath, stemOf } from '../../util/paths.ts';
import { MB, parseBytes, parseMilliseconds } from '../../util/units.ts';
import { attribute, elementsIn, type HtmlElement, parsePage, textUnder } from './html.ts';
import {
  applicable,
  NO_CHECKER,
  NO_INTERACTOR,
  SO_UNCHECKED,
  spellLimits,
  type TextImporter,
  UNCHECKED,
} from './imported.ts';

/** The site's names for the languages that are built in. */
const LANGUAGES = new Map(
  Object.entries({
    'node.js': 'javascript',
    TypeScript: 'typescript',
    C11: 'c',
    C99: 'c99',
    'C++14': 'cpp14',
    'C++17': 'cpp',
    'C++20': 'cpp20',
    'C++23': 'cpp23',
    'Python 3': 'python',
    PyPy3: 'pypy',
    'Java 11': 'java',
    'Rust 2021': 'rust',
    Go: 'go',
  }),
);

/** Labels of problems whose samples cannot be judged by comparing, each with what is then left out. */
const UNJUDGEABLE: [label: RegExp, note: string][] = [
  [/^인터랙티브$|label-interactive/m, NO_INTERACTOR],
  [
    /^(함수|클래스) 구현$|label-(func|class)\b/m,
    `the grader that calls your function (함수 구현): write a main of your own. Here ${UNCHECKED}`,
  ],
  [/^투 스텝$|label-two/m, `the two steps (투 스텝): a solution is run once, ${SO_UNCHECKED}`],
  [/^점수$|label-partial\b/m, `the scoring (점수), ${SO_UNCHECKED}`],
];

/** The error that a statement allows, if it gives just one. It is relative only where the statement says so. */
function toleranceIn(statement: string): Record<string, string> | undefined {
  const sentences = statement
    .split(/\.\s|\n/)
    .filter((sentence) => /오차|(absolute|relative)\b.*\b(error|difference)/i.test(sentence))
    .join();
  const numbers = [
    ...sentences.matchAll(/10\s*\^\s*[{(]?\s*[-−–]\s*(\d+)|(\d(?:\.\d+)?e-\d+|(?<![\d.])0\.0\d*[1-9])/gi),
  ];
  const [tolerance, other] = new Set(
    numbers.map(([, exponent, decimal]) => (exponent ? `1e-${exponent}` : decimal)),
  );
  if (tolerance === undefined || other !== undefined) return undefined;
  const [isAbsolute, isRelative] = [/절대|absolute/i.test(sentences), /상대|relative/i.test(sentences)];
  return { [!isRelative ? 'absolute' : isAbsolute ? 'float' : 'relative']: tolerance };
}

const spellTime = (text: string) => spellLimits(parseMilliseconds(text.split('(')[0] ?? ''), undefined).time;
const spellMemory = (text: string) =>
  spellLimits(undefined, (parseBytes(text.split('(')[0] ?? '') ?? 0) / MB).memory;

/** The lists at the foot of a page, with items such as "Python 3: 1.5 초". */
function languageLimits(byId: ReadonlyMap<string | undefined, HtmlElement>) {
  const limits: Record<string, { time?: string; memory?: string }> = {};
  const unread: string[] = [];
  for (const [kind, spell] of [
    ['time', spellTime],
    ['memory', spellMemory],
  ] as const) {
    for (const item of elementsIn(byId.get(`problem-${kind}-limit`)).filter(
      ({ tagName }) => tagName === 'li',
    )) {
      const [name = '', amount = ''] = textUnder(item).split(':');
      const [id, limit] = [LANGUAGES.get(name.trim()), spell(amount)];
      if (id && limit) limits[id] = { ...limits[id], [kind]: limit };
      else if (id) unread.push(textUnder(item).trim());
    }
  }
  return { limits, unread };
}

/** What a page says of the input and its limits, a line for each paragraph. */
function inputSections(byId: ReadonlyMap<string | undefined, HtmlElement>): string | undefined {
  const text = ['problem_input', 'problem_limit'].map((id) => textUnder(byId.get(id))).join('\n');
  const lines = text.split('\n').map((line) => line.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim());
  return lines.flatMap((line) => (line ? `${line}\n` : [])).join('') || undefined;
}

export const baekjoonPage: TextImporter = {
  kind: 'a Baekjoon page',
  recognises: (text) => /^\s*</.test(text),
  read(html, file) {
    const elements = parsePage(html, displayPath(file));
    const byId = new Map(elements.map((element) => [attribute(element, 'id'), element]));
    if (!byId.has('problem_title') || !byId.has('problem-info')) {
      throw new UserError(
        `${displayPath(file)} is not a Baekjoon problem page. Save the page that shows the statement, as HTML.`,
      );
    }
    const meta = elements.find((element) => attribute(element, 'name') === 'problem-id');
    const number = meta && attribute(meta, 'content');
    const [time = '', memory = ''] = elementsIn(byId.get('problem-info')).flatMap((cell) =>
      cell.tagName === 'td' ? textUnder(cell) : [],
    );
    const labels = elements
      .filter((element) => attribute(element, 'class')?.includes('problem-label'))
      .flatMap((label) => [attribute(label, 'class'), textUnder(label).trim()])
      .join('\n');

    // Only the label tells a special judge: a statement may speak of errors and still want the exact digits.
    const obstacles = UNJUDGEABLE.flatMap(([label, note]) => (label.test(labels) ? note : []));
    const isSpecial = /label-spj|^스페셜 저지$/m.test(labels) && obstacles.length === 0;
    const statement = ['problem_description', 'problem_output']
      .map((id) => textUnder(byId.get(id)))
      .join('\n');
    const tolerance = isSpecial ? toleranceIn(statement) : undefined;

    const single = languageLimits(byId);
    const hasFootnote = ['time', 'memory'].some((kind) => byId.has(`problem-${kind}-limit`));
    const samples = [...byId.keys()].flatMap((id) => /^sample-input-(\d+)$/.exec(id ?? '')?.[1] ?? []);
    const notes: [boolean, string][] = [
      [isSpecial && !tolerance, NO_CHECKER],
      [
        !spellTime(time) || !spellMemory(memory),
        `a limit, which could not be read from "${time.trim()}" and "${memory.trim()}"`,
      ],
      [
        /하단 참고/.test(time + memory) && !hasFootnote,
        'the limits for single languages, which the saved page lacks',
      ],
      [single.unread.length > 0, `limits that could not be read: ${single.unread.join(', ')}`],
      [/^언어 제한$/m.test(labels), 'the list of languages that it allows (언어 제한): any can be run here'],
    ];
    return {
      id: number ?? stemOf(file),
      settings: {
        title: textUnder(byId.get('problem_title')).trim(),
        url: number && `https://www.acmicpc.net/problem/${number}`,
        judge: 'baekjoon',
        statement: inputSections(byId),
        limits: {
          time: spellTime(time),
          memory: spellMemory(memory),
          timeBonus: /추가 시간 없음/.test(time) ? false : undefined,
          memoryBonus: /추가 메모리 없음/.test(memory) ? false : undefined,
          languages: Object.keys(single.limits).length > 0 ? single.limits : undefined,
        },
        compare: tolerance ?? (isSpecial || obstacles.length > 0 ? 'special' : undefined),
      },
      cases: () =>
        samples.map((sample) => {
          const output = byId.get(`sample-output-${sample}`);
          return {
            name: `sample-${sample}`,
            input: textUnder(byId.get(`sample-input-${sample}`)),
            output: output && textUnder(output),
          };
        }),
      leftOut: [...obstacles, ...applicable(notes)],
    };
  },
};
