/** `where S != E`, `where sum(N) <= 2*10^5` */
import type { Where } from '../../model/format.ts';
import { MAY_HOLD, point } from '../bounds.ts';
import type { Construct, Parser } from '../construct.ts';
import { printExpression } from '../expression.ts';
import { FormatError } from '../tokens.ts';

export function parseWhere(parser: Parser): Where {
  const left = parser.expression('condition');
  const relation = parser.tokens.accept('==', '!=', '<=', '>=', '<', '>');
  if (!relation) throw parser.tokens.unexpected('one of == != < <= > >=');
  return { kind: 'where', left, relation, right: parser.expression('condition') };
}

function print({ left, relation, right }: Where): string {
  return `${printExpression(left)} ${relation} ${printExpression(right)}`;
}

export const whereConstruct: Construct<Where> = {
  print: (node) => `where ${print(node)}`,
  forecast: ({ left, relation, right }, forecast) =>
    forecast.require(forecast.bounds(left), relation, forecast.bounds(right)),
  walk(node, walk) {
    const [left, right] = [walk.value(node.left), walk.value(node.right)];
    if (MAY_HOLD[node.relation](point(left), point(right))) return;
    throw new FormatError(`${print(node)} does not hold: the two sides are ${left} and ${right}.`);
  },
};
