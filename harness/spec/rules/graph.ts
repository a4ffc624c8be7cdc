/** `u, v tree on n`, `u, v connected on 0..n-1`, `u, v directed simple on n`: two columns that are the edges of a graph. */
import { isDeepStrictEqual } from 'node:util';
import { type Edges, nodesOf, type Range, type Statement } from '../../model/format.ts';
import { printLabels } from '../../format/language/constructs/int.ts';
import { constant, evaluate, shifted, variable } from '../../format/language/expression.ts';
import { parseExpression } from '../../format/language/parse-expression.ts';
import { FormatError, Tokens } from '../../format/language/tokens.ts';
import { type Field, isInteger, type Layout, SIDES, tableOf } from '../input/layout.ts';
import { numberOf, valueAt, type Values } from '../input/values.ts';
import { asEdges } from './graph-edges.ts';
import { type Edge, TRAITS } from './graph-traits.ts';
import { fieldFor, type RuleKind } from './rule.ts';

const SPELLING = new RegExp(`^(\\S+), (\\S+) (directed )?(${Object.keys(TRAITS).join('|')})(?: on (.+))?$`);
/** N-1 edges that join N vertices are no accident. The other traits are often rules that only the story gives. */
const CHANCE = { tree: 1e-5, other: 0.005 };

/** The numbers that may count the vertices, the likeliest first. */
function vertexCounts(from: Field, layout: Layout): string[] {
  const names = layout
    .before(from)
    .filter(isInteger)
    .map(({ name }) => name)
    .reverse();
  return names.filter((name) => !isDeepStrictEqual(tableOf(from)?.count, variable(name)));
}

function parseVertices(text: string | undefined, from: Field, layout: Layout): Range {
  const known = layout.before(from).map(({ name }) => name);
  const tokens = new Tokens(text ?? vertexCounts(from, layout)[0] ?? '');
  const first = parseExpression(tokens, { known });
  return tokens.accept('..')
    ? { low: first, high: parseExpression(tokens, { known }) }
    : { low: constant(1), high: first };
}

const LINK = '(?:edge|road|path|tunnel|bridge|link|flight|street|connection)s?';
const NO = "(?:no|(?:does not|doesn't) (?:contain|have)(?: any)?|without|neither)";
const FLAWS = '(?:(?:self-?|self )?loops|(?:multi(?:ple|-)?|parallel|duplicate) ?edges)';
const KOREAN_LINK = '(?:간선|도로|길|노선|다리|선|관계)';

export const graph: RuleKind = {
  topics: {
    simple: {
      en: [
        `${NO} ${FLAWS},? (?:or|and|nor) (?:no )?${FLAWS}`,
        `(?<=graph is )simple|simple(?=[a-z ,]* graph)|${NO} (?:multi(?:ple|-)?|parallel|duplicate) ?edges`,
        `(?:at most|no more than) one (?:direct )?${LINK} between (?:any|each|every) (?:pair of|two) NOUNS`,
      ],
      ko: [
        `단순(?= 그래프)|같은 ${KOREAN_LINK}[은는] 한 번만|${KOREAN_LINK}[은는이가] (?:(?:최대|많아야) (?:하나|한 개|1개)|(?:하나|한 개|1개)(?:만|뿐))(?: 존재[가-힣]*)?`,
      ],
      hint: /loop|multiple|itself|at most one|more than one|same|자기 자신|중복|(?<!나 |[과와] )같은|여러 개|다[르른]/i,
    },
    connected: {
      en: [
        '(?<=(?:graph|network) is (?:also )?(?:simple and |¤+ and )?)connected|(?<!strongly )connected(?=,? (?:(?:undirected|weighted|simple|and|¤+),? )*graph)',
        '(?:any|every|each) NOUNS (?:can be reached|is reachable) from (?:any|every) other(?: NOUNS)?',
      ],
      ko: [
        '연결(?= 그래프)|(?:모든|임의의 두) NOUNS (?:사이에는? )?(?:항상 )?(?:연결되어 있|경로가 (?:항상 )?존재)[가-힣]*',
      ],
      hint: /reach|get from|travel|connected|연결되어|갈 ?수 있|도달|경로[가는]/i,
    },
    acyclic: {
      en: [`acyclic|${NO} (?:directed )?cycles`],
      ko: ['[사싸]이클[은이] (?:없|(?:존재|발생)하지 않)[가-힣]*'],
      hint: /cycle|contradict|consistent|[사싸]이클|모순|가능한|수 있는 경우만|정확함/i,
    },
    tree: { en: ['\\btree\\b'], ko: ['트리'], hint: /\btree\b|트리/i },
  },

  parse(text, layout) {
    const [, first, second = '', directed, word = '', labels] = SPELLING.exec(text) ?? [];
    const trait = TRAITS[word];
    if (first === undefined || !trait) return undefined;
    const isColumn = (field: Field): boolean =>
      field.node.kind === 'int' && isInteger(field) && tableOf(field) !== undefined;
    const from = fieldFor(layout, first, 'a column of whole numbers', isColumn);
    if (fieldFor(layout, second, 'a column of whole numbers', isColumn).siblings !== from.siblings) {
      throw new FormatError(`${first} and ${second} are not on one line.`);
    }
    const vertices = parseVertices(labels, from, layout);
    const isDirected = directed !== undefined;
    const holds = (values: Values): boolean => {
      const columns = new Map(values.columns(from).map((column) => [column[0]?.block.outer, column]));
      return values.blocks(from.loops.at(-2)).every((outer) => {
        const [low = 0n, high = 0n] = SIDES.map((side) =>
          evaluate(vertices[side], (key) => valueAt(outer, key)),
        );
        const edges = (columns.get(outer) ?? []).map(({ block }): Edge => [
          valueAt(block, first),
          valueAt(block, second),
        ]);
        const areVertices = edges.flat().every((end) => low <= end && end <= high);
        return areVertices && trait.holds({ edges, vertices: Number(high - low) + 1, isDirected });
      });
    };
    return {
      text: `${first}, ${second} ${directed ?? ''}${word} on ${printLabels(vertices)}`,
      names: [first, second],
      question: `May the graph of the edges ${first}, ${second} ${trait.otherwise}?`,
      holds,
      isLast: true,
      steer(copy) {
        const own = copy.field(first);
        if (!own || own.siblings[0] !== own.node) return false;
        let edges = nodesOf(copy.statements).find(
          (node): node is Edges => node.kind === 'edges' && node.ends[0] === first,
        );
        if (!edges) {
          edges = asEdges(own, vertices, word !== 'connected' && word !== 'edges');
          const block = (own.loops.at(-2)?.body ?? copy.statements) as Statement[];
          const at = block.findIndex((statement) => statement === tableOf(own));
          if (!edges || at < 0) return false;
          block[at] = edges;
        }
        if (!isDeepStrictEqual(edges.high, vertices.high)) return false;
        edges.directed ||= isDirected;
        if (word === 'simple' || word === 'connected' || word === 'acyclic') edges[word] = true;
        if (word === 'tree') edges.count = undefined;
        return true;
      },
    };
  },

  propose(from, samples, layout) {
    const to = layout.fields.find(({ node }) => node === from.siblings[1]);
    const isPair = from.siblings[0] === from.node && from.node.kind === 'int' && to?.node.kind === 'int';
    if (!isPair || !tableOf(from) || !isInteger(from) || !isInteger(to)) return [];
    const blocks = samples.flatMap((sample) => sample.entries(from.name)).map(({ block }) => block);
    const ends = samples.flatMap((sample) => [...sample.words(from), ...sample.words(to)]).map(numberOf);
    const first = ends.includes(0n) ? 0n : 1n;
    const areInOrder = blocks.every((block) => valueAt(block, from.name) <= valueAt(block, to.name));
    return vertexCounts(from, layout).flatMap((count) => {
      const labels = printLabels({ low: constant(first), high: shifted(variable(count), first - 1n) });
      const spell = (trait: string): string => `${from.name}, ${to.name} ${trait} on ${labels}`;
      const keeps = (trait: string): boolean =>
        samples.every((sample) => graph.parse?.(spell(trait), layout)?.holds(sample));
      const isReached = blocks.some((block) =>
        [from, to].some(({ name }) => valueAt(block, name) === valueAt(block, count) + first - 1n),
      );
      // Pairs that are in order and leave vertices apart are more likely ranges.
      const chance = isReached && (!areInOrder || keeps('connected')) ? CHANCE.other : 0.9;
      const isTree = isDeepStrictEqual(tableOf(from)?.count, shifted(variable(count), -1n));
      const simple = keeps('simple') ? 'simple' : 'directed simple';
      return [
        ...(isTree ? [{ text: spell('tree'), topic: 'tree', chance: CHANCE.tree }] : []),
        { text: spell(simple), topic: 'simple', chance },
        { text: spell('directed acyclic'), topic: 'acyclic', chance: 0.9 },
        { text: spell('connected'), topic: 'connected', chance: keeps(simple) ? chance : 0.9 },
      ];
    });
  },
};
