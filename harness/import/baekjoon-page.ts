import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { UserError } from '../util/errors.ts';
import { displayPath, stemOf } from '../util/paths.ts';
import { MB, parseBytes, parseMilliseconds } from '../util/units.ts';
import { NO_CHECKER, NO_INTERACTOR, spellLimits, type TextImporter } from './imported.ts';

type Node = DefaultTreeAdapterTypes.Node;
type Element = DefaultTreeAdapterTypes.Element;

function elementsIn(root: Node | undefined): Element[] {
  const children = root && 'childNodes' in root ? root.childNodes : [];
  return children.flatMap((child) => ('tagName' in child ? [child, ...elementsIn(child)] : []));
}

function attribute({ attrs }: Element, name: string): string | undefined {
  return attrs.find((candidate) => candidate.name === name)?.value;
}

/** A superscript keeps its meaning: 10<sup>-9</sup> reads as 10^-9. */
function textIn(node: Node | undefined): string {
  if (node && 'value' in node) return node.value;
  if (!node || !('childNodes' in node)) return '';
  return (
    (node.nodeName === 'sup' ? '^' : node.nodeName === 'br' ? '\n' : '') +
    node.childNodes.map(textIn).join('')
  );
}

/** The sentences of a statement that allow an error, and the error if they give just one. */
function findTolerance(statement: string): { isMentioned: boolean; tolerance: string | undefined } {
  const sentences = statement
    .split(/\.\s|\n/)
    .filter((sentence) => /오차|(absolute|relative)\b.*\b(error|difference)/i.test(sentence));
  const numbers = [
    ...sentences.join().matchAll(/10\s*\^\s*[{(]?\s*[-−–]\s*(\d+)|(\d(?:\.\d+)?e-\d+|0\.0\d*)/gi),
  ];
  const distinct = [
    ...new Set(numbers.map(([, exponent, decimal]) => (exponent ? `1e-${exponent}` : decimal))),
  ];
  return { isMentioned: sentences.length > 0, tolerance: distinct.length === 1 ? distinct[0] : undefined };
}

export const baekjoonPage: TextImporter = {
  kind: 'a Baekjoon page',
  recognises: (text) => /^\s*</.test(text),
  read(html, file) {
    const elements = elementsIn(parse(html));
    const byId = new Map(elements.map((element) => [attribute(element, 'id'), element]));
    if (!byId.has('problem_title') || !byId.has('problem-info')) {
      throw new UserError(
        `${displayPath(file)} is not a Baekjoon problem page. Save the page that shows the statement, as HTML.`,
      );
    }
    const meta = elements.find((element) => attribute(element, 'name') === 'problem-id');
    const [time = '', memory = ''] = elementsIn(byId.get('problem-info')).flatMap((cell) =>
      cell.tagName === 'td' ? textIn(cell) : [],
    );
    const [timeMs, bytes] = [
      parseMilliseconds(time.split('(')[0] ?? ''),
      parseBytes(memory.split('(')[0] ?? ''),
    ];
    const labels = elements
      .filter((element) => attribute(element, 'class')?.includes('problem-label'))
      .map((label) => `${attribute(label, 'class')} ${textIn(label)}`)
      .join();
    const { isMentioned, tolerance } = findTolerance(
      ['problem_description', 'problem_output'].map((id) => textIn(byId.get(id))).join('\n'),
    );
    const isInteractive = /interactive|인터랙티브/.test(labels);
    const isSpecial = !tolerance && (isInteractive || /spj|스페셜 저지/.test(labels) || isMentioned);

    const samples = [...byId.keys()].flatMap((id) => /^sample-input-(\d+)$/.exec(id ?? '')?.[1] ?? []);
    const notes: [boolean, string][] = [
      [isSpecial, isInteractive ? NO_INTERACTOR : NO_CHECKER],
      [!timeMs || !bytes, `a limit, which could not be read from "${time.trim()}" and "${memory.trim()}"`],
      [/하단 참고/.test(time + memory), 'the limits for single languages at the foot of the page'],
    ];
    return {
      id: (meta && attribute(meta, 'content')) ?? stemOf(file),
      settings: {
        title: textIn(byId.get('problem_title')).trim(),
        limits: {
          ...spellLimits(timeMs, bytes && bytes / MB),
          languageBonus: /추가 시간 없음/.test(time) ? false : undefined,
        },
        compare: tolerance ? { float: tolerance } : isSpecial ? 'special' : undefined,
      },
      cases: () =>
        samples.map((number) => {
          const output = byId.get(`sample-output-${number}`);
          return {
            name: `sample-${number}`,
            input: textIn(byId.get(`sample-input-${number}`)),
            output: output && textIn(output),
          };
        }),
      leftOut: notes.flatMap(([applies, note]) => (applies ? note : [])),
    };
  },
};
