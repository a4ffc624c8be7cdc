/** Finds what a statement, in Korean or English, says of its numbers. */

export interface Mention {
  /** Where it first comes in the statement. */
  at: number;
  name: string | undefined;
  /** Expressions, as text. */
  lows: string[];
  highs: string[];
  isLength: boolean;
}

const NAME = String.raw`(?<![\w.])[A-Za-z][A-Za-z\d]?[ij]?(?![A-Za-z\d])`;
const NAMES = String.raw`\|?${NAME}\|?(?:\s*(?:,|과|와|and)\s*\|?${NAME}\|?)*`;
const NUMBER = String.raw`-?\d+(?:\s*[*^]\s*\d+)*(?:-1(?!\d))?`;
const ATOM = String.raw`(?:\d+|(?:min|max)\([^()]*\)|${NAME})`;
const TERM = String.raw`-?${ATOM}(?:\s*[-+*/^]\s*${ATOM})*`;
const CHAIN = new RegExp(String.raw`(?:(${TERM})\s*([≤<])\s*)?((?:${NAMES}\s*[≤<]\s*)+)(${TERM})`, 'g');
const SUBJECT = new RegExp(String.raw`(${NAMES})(?:의 (?:값|범위|길이|크기))?\s*(?:은|는| is | are )`, 'g');
const SUM = new RegExp(String.raw`(?:모든|전체).*?(${NAME})(?:들?의|값의)? ?총?합|sum of (?:all )?(${NAME})`);

const phrase = (source: string): RegExp => new RegExp(source.replaceAll('#', `(${NUMBER})`));
const HIGHS: [RegExp, string][] = [
  [
    phrase(
      '# ?[가-힣]{0,2} ?(?:보다 ?는? ?(?:작거나 같|같거나 작|크지 않|적거나 같)|이하|넘지|넘어가지|초과하지|까지)',
    ),
    '',
  ],
  [phrase('(?:최대|최댓값은|at most|no more than|not? exceed(?:ing|s)?|up to|between \\S+ and) #'), ''],
  [phrase('# ?[가-힣]? ?(?:보다 작|미만)|less than #'), '-1'],
];
const LOWS: [RegExp, string][] = [
  [
    phrase(
      '# ?[가-힣]? ?(?:보다 ?는? ?(?:크거나 같|같거나 크)|이상|부터)|(?:최소|적어도|at least|between) #',
    ),
    '',
  ],
  [phrase('# ?보다 [크큰]'), '+1'],
];

/** TeX, HTML's leftovers and the ways to write a large number, all as plain arithmetic. */
function plain(statement: string): string {
  return statement
    .replaceAll(/\{,\}|\\[,!; ]|\$|\\[()]|\\(?:left|right|mathrm|text)\b/g, '')
    .replaceAll(/\\leq?(?:slant)?(?![a-z])|<=|[≦⩽]/g, '≤')
    .replaceAll(/\\lt\b|＜/g, '<')
    .replaceAll(/\\(?:times|cdot)\b|[×·⋅]/g, '*')
    .replaceAll(/_\{[^{}]*\}|_\w|\[[a-z]\]/g, '')
    .replaceAll(/[\\{}]/g, '')
    .replaceAll(/[−–]/g, '-')
    .replaceAll(/[^\S\n]+/g, ' ')
    .replaceAll(/(?<=\d)[, ](?=\d{3}(?!\d| ?[≤<] ?[A-Za-z]))/g, '')
    .replaceAll(/(?<=\d)(만|억)(?!큼)/g, (unit) => (unit === '만' ? '0000' : '00000000'));
}

/** A page's subscripts are lost, so A1, Ai and AN are all A, if there is an Ai or an AN. */
function withoutIndexes(text: string): string {
  const lists = new Set(Array.from(text.matchAll(/\b(?!in\b)([A-Za-z])[iN]\b/g), ([, letter]) => letter));
  return text.replaceAll(/\b(?!in\b)([A-Za-z])(?:\d|[ij]|N(?:-1)?)\b/g, (whole, letter: string) =>
    lists.has(letter) ? letter : whole,
  );
}

function boundIn(clause: string, phrases: typeof HIGHS): string[] {
  const [first] = phrases.flatMap(
    ([pattern, nudge]) =>
      pattern
        .exec(clause)
        ?.slice(1)
        .filter(Boolean)
        .map((number) => number + nudge) ?? [],
  );
  return first === undefined ? [] : [first];
}

function namesListed(text: string): string[] {
  return text.match(new RegExp(NAME, 'g')) ?? [];
}

/** The bounds that a clause gives in words. */
function inWords(clause: string): Pick<Mention, 'lows' | 'highs'> {
  const highs = boundIn(clause, HIGHS);
  const implied = /절[댓대]값|absolute value/.test(clause)
    ? highs.map((high) => `-(${high})`)
    : /음이 아닌|non-?negative|또는 0/.test(clause)
      ? ['0']
      : /자연수|양의 정수|positive/.test(clause)
        ? ['1']
        : [];
  const lows = boundIn(clause, LOWS);
  return { lows: lows.length > 0 ? lows : implied, highs };
}

export function readStatement(statement: string): { mentions: Mention[]; sums: Map<string, string> } {
  const text = withoutIndexes(plain(statement));
  const [mentions, sums]: [Mention[], Map<string, string>] = [[], new Map()];
  const note = (
    name: string | undefined,
    at: number,
    { lows = [], highs = [], isLength = false }: Partial<Mention>,
  ): void => {
    const known = mentions.find((mention) => name !== undefined && mention.name === name);
    if (!known) return void mentions.push({ at, name, lows: [...lows], highs: [...highs], isLength });
    // Later bounds are those of subtasks.
    if (known.lows.length === 0) known.lows.push(...lows);
    if (known.highs.length === 0) known.highs.push(...highs);
    known.isLength ||= isLength;
  };
  const isEnglish = !/[가-힣]/.test(text);
  for (const { 0: name, index } of text.matchAll(new RegExp(NAME, 'g'))) {
    const isBounded = new RegExp(String.raw`[≤<,] ?\|?${name}\|? ?[≤<,]|\b${name} ?[≤<]`).test(text);
    if (isBounded || /^[A-HJ-Z]$/.test(name) || (!isEnglish && /^[a-hk-z]$/.test(name))) {
      note(name, index, {});
    }
  }

  for (const { 0: sentence, index } of text.matchAll(/(?:[^.\n]|\.(?=\S))+/g)) {
    const [, korean, english] = SUM.exec(sentence) ?? [];
    const [total] = inWords(sentence).highs;
    if (total !== undefined && (korean ?? english)) sums.set(korean ?? english ?? '', total);
    if (korean ?? english) continue;
    for (const [, low, sign, middle = '', high = ''] of sentence.matchAll(CHAIN)) {
      const links = [...middle.matchAll(/([^≤<]+)([≤<])/g)].map(([, names = '', after]) => ({
        names,
        nudge: after === '<' ? '1' : '0',
      }));
      for (const [at, { names, nudge }] of links.entries()) {
        const [before, after] = [links[at - 1], links[at + 1]];
        const outer =
          low === undefined
            ? names.includes('|')
              ? [`-(${high})`]
              : []
            : [`${low}+${Number(sign === '<')}`];
        const lows = [
          ...outer,
          ...namesListed(before?.names ?? '').map((name) => `${name}+${before?.nudge}`),
        ];
        const highs = [
          `${high}-${links.at(-1)?.nudge}`,
          ...namesListed(after?.names ?? '').map((name) => `${name}-${nudge}`),
        ];
        for (const name of namesListed(names)) {
          note(name, index, { lows, highs, isLength: names.includes('|') && low !== undefined });
        }
      }
    }
    const rest = sentence.replaceAll(CHAIN, '');
    const subjects = [...rest.matchAll(SUBJECT)];
    for (const [at, subject] of (subjects.length > 0 ? subjects : [undefined]).entries()) {
      const clause = rest.slice(at === 0 ? 0 : subject?.index, subjects[at + 1]?.index);
      const bounds = { ...inWords(clause), isLength: /길이|글자|length|characters/.test(clause) };
      const trailing = new RegExp(String.raw`(?:수|정수) (${NAMES})\s*(?:이|가|을|를)`).exec(clause)?.[1];
      const names = namesListed(subject?.[1] ?? trailing ?? '');
      if (bounds.highs.length > 0 || names.length > 0) {
        for (const name of names.length > 0 ? names : [undefined]) {
          note(name, index + sentence.length - 1, bounds);
        }
      }
    }
  }
  return { mentions: mentions.sort((a, b) => a.at - b.at), sums };
}
