import type { ProblemPage } from '../statement/problem-page.ts';
import type { HtmlElement } from './html.ts';

/** Reads one site's pages. */
export interface SiteReader {
  kind: string;
  judge: string;
  /** Finds the element that only this site's pages have, one for each problem. */
  isStatement(element: HtmlElement): boolean;
  /** `elements` are all those of the page. The address is the one that the page's own links tell. */
  read(statement: HtmlElement, elements: readonly HtmlElement[]): ProblemPage;
}
