/** `repeat N symmetric with diagonal 0:`, whose rows are lists or strings */
import {
  type Chars,
  type Count,
  hasOrder,
  type List,
  type Statement,
  type Symmetry,
} from '../../model/format.ts';
import type { Parser, Walker } from '../construct.ts';
import { printExpression } from '../expression.ts';
import { FormatError, inQuotes } from '../tokens.ts';

export function parseSymmetry(parser: Parser): Symmetry | undefined {
  const { tokens } = parser;
  if (!tokens.accept('symmetric')) return undefined;
  if (!tokens.accept('with')) return {};
  tokens.expect('diagonal');
  return { diagonal: tokens.acceptQuoted() ?? parser.expression() };
}

/** The list or the string that is all there is to a round. */
function rowOf(body: readonly Statement[]): List | Chars | undefined {
  const [line, otherLine] = body.filter(({ kind }) => kind !== 'where');
  const [item, otherItem] = line?.kind === 'line' && !otherLine ? line.items : [];
  return !otherItem && (item?.kind === 'list' || item?.kind === 'chars') ? item : undefined;
}

/** Makes the body of a repeat the row of a symmetric matrix. */
export function makeSymmetric(body: readonly Statement[], rows: Count, { diagonal }: Symmetry): void {
  const row = rowOf(body);
  const isSquare =
    row && 'kind' in rows && 'kind' in row.count && printExpression(rows) === printExpression(row.count);
  if (
    !isSquare ||
    hasOrder(row) ||
    (row.kind === 'list' ? row.shape || row.index || row.isAllDistinct : row.isText)
  ) {
    throw new FormatError(
      'a symmetric matrix is N plain rows of N values. Write "repeat N symmetric:" and then N ints in 0..9, or N chars in "01".',
    );
  }
  const isDigit = row.kind === 'chars' && typeof diagonal === 'object' && diagonal.kind === 'number';
  const value = isDigit ? String(diagonal.value) : diagonal;
  const fits =
    row.kind === 'list' ? typeof value === 'object' : typeof value === 'string' && /^\S$/u.test(value);
  if (value !== undefined && !fits) {
    const example =
      row.kind === 'list' ? 'a number, as in: with diagonal 0' : 'one letter, as in: with diagonal "N"';
    throw new FormatError(`the diagonal of this matrix is ${example}.`);
  }
  row.symmetry = { diagonal: value };
}

export function printSymmetry(body: readonly Statement[]): string {
  const symmetry = rowOf(body)?.symmetry;
  if (!symmetry) return '';
  const { diagonal } = symmetry;
  if (diagonal === undefined) return ' symmetric';
  return ` symmetric with diagonal ${typeof diagonal === 'string' ? inQuotes(diagonal) : printExpression(diagonal)}`;
}

export interface MatrixRow {
  /** The value that a cell must have, if the rows above or the diagonal fix it. */
  fixedAt(index: number): bigint | undefined;
  /** Checks a cell, and keeps it for the rows below. */
  add(index: number, value: bigint): void;
}

/** The row at hand of a symmetric matrix. */
export function matrixRow(node: List | Chars, walk: Walker, diagonal: bigint | undefined): MatrixRow {
  const cells = walk.column(node, {});
  const { index: row, count } = walk.round;
  const fixedAt = (index: number): bigint | undefined =>
    index < row ? cells.values[index * count + row] : index === row ? diagonal : undefined;
  return {
    fixedAt,
    add(index, value) {
      if (value !== (fixedAt(index) ?? value)) {
        const other =
          index === row ? 'the diagonal that the format gives' : `row ${index + 1}, column ${row + 1}`;
        throw new FormatError(
          `row ${row + 1}, column ${index + 1} of a symmetric matrix differs from ${other}.`,
        );
      }
      cells.add(value);
    },
  };
}
