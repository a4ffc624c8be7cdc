import { defaultTreeAdapter, type DefaultTreeAdapterTypes, parse } from 'parse5';
import { UserError } from '../../../util/errors.ts';

export type HtmlNode = DefaultTreeAdapterTypes.Node;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** Browsers stop nesting at about this depth too. */
const MOST_DEPTH = 500;

export function elementsIn(root: HtmlNode | undefined, found: HtmlElement[] = []): HtmlElement[] {
  for (const child of root && 'childNodes' in root ? root.childNodes : []) {
    if (!('tagName' in child)) continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

/** Every element of a page, in order. */
export function parsePage(html: string, name: string): HtmlElement[] {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: () => {
      depth--;
    },
    onItemPush() {
      if (++depth > MOST_DEPTH) {
        throw new UserError(
          `${name} is over the limit of ${MOST_DEPTH} nested elements. Save the page again.`,
        );
      }
    },
  };
  // Pictures and fonts that were saved inside a page can be most of its size.
  return elementsIn(parse(html.replaceAll(/;base64,(?=[\w+/=]{1000})[\w+/=]+/g, ''), { treeAdapter }));
}

export function attribute({ attrs }: HtmlElement, name: string): string | undefined {
  return attrs.find((candidate) => candidate.name === name)?.value;
}

export function hasClass(element: HtmlElement, name: string): boolean {
  return attribute(element, 'class')?.split(/\s+/).includes(name) ?? false;
}

export function withClass(elements: readonly HtmlElement[], name: string): HtmlElement | undefined {
  return elements.find((element) => hasClass(element, name));
}

export function tagsIn(root: HtmlNode | undefined, tag: string): HtmlElement[] {
  return elementsIn(root).filter(({ tagName }) => tagName === tag);
}

/** A superscript keeps its meaning: 10<sup>-9</sup> reads as 10^-9. */
export function textUnder(node: HtmlNode | undefined): string {
  if (node && 'value' in node) return node.value;
  if (!node || !('childNodes' in node)) return '';
  const mark = node.nodeName === 'sup' ? '^' : node.nodeName === 'br' ? '\n' : '';
  return mark + node.childNodes.map(textUnder).join('');
}
