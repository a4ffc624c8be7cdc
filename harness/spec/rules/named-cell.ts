/** `g at x, y is "."`: what a grid has in the row and the column that a later line names. Both count from 1. */
import { inQuotes, Tokens } from '../../format/language/tokens.ts';
import { type Field, gridOf, isInteger } from '../input/layout.ts';
import { type Block, valueAt, type Values } from '../input/values.ts';
import { fieldFor, type RuleKind } from './rule.ts';

/** Of one cell, which is mostly of the commonest kind anyway. */
const CHANCE = 0.3;

function isWithin(block: Block | undefined, outer: Block | undefined): boolean {
  return block === outer || (block !== undefined && isWithin(block.outer, outer));
}

function cellsNamed(values: Values, grid: Field, row: string, column: string): (string | undefined)[] {
  const grids = values.grids(grid);
  const homes = values.columns(grid).map(([first]) => first?.block.outer);
  return values.entries(column).map(({ block }) => {
    const rows = grids[homes.findIndex((home) => isWithin(block, home))];
    return rows?.[Number(valueAt(block, row)) - 1]?.[Number(valueAt(block, column)) - 1];
  });
}

export const namedCell: RuleKind = {
  topics: { cell: { hint: /empty|free|wall|obstacle|blocked|start|빈 ?칸|벽|출발|시작/i } },

  parse(text, layout) {
    const [, name, row = '', column = '', spelt = ''] =
      /^(\S+) at (\S+), (\S+) is (-?\d+|".*")$/.exec(text) ?? [];
    if (name === undefined) return undefined;
    const grid = fieldFor(layout, name, 'a grid', gridOf);
    const { siblings } = fieldFor(layout, row, 'a whole number', isInteger);
    fieldFor(
      layout,
      column,
      `a number on the line of ${row}`,
      (one) => isInteger(one) && one.siblings === siblings,
    );
    const word = new Tokens(spelt).acceptQuoted() ?? spelt;
    return {
      text,
      names: [name, row, column],
      question: `May the cell of ${name} at ${row}, ${column} be other than ${spelt}?`,
      holds: (values) => cellsNamed(values, grid, row, column).every((cell) => cell === word),
      // A format cannot look a cell up, so its inputs are checked.
      steer: () => false,
    };
  },

  propose(grid, samples, layout) {
    // The first line has sizes, and not places.
    const numbers = layout.fields.filter(
      (one) => one.node.kind === 'int' && isInteger(one) && one.statement !== layout.statements[0],
    );
    return (gridOf(grid) ? numbers : []).flatMap((row, at) => {
      const column = numbers[at + 1];
      if (column?.siblings !== row.siblings || row.siblings.indexOf(row.node) % 2 === 1) return [];
      const [word] = samples.flatMap((sample) => cellsNamed(sample, grid, row.name, column.name));
      if (word === undefined) return [];
      const spelt = isInteger(grid) ? word : inQuotes(word);
      return {
        text: `${grid.name} at ${row.name}, ${column.name} is ${spelt}`,
        topic: 'cell',
        word,
        chance: CHANCE,
      };
    });
  },
};
