/** Draws a report for pasting into a post. It has no charts and no next step, and the matrix is left to the summary. */
import { type Block, capitalised, MARKS, notes, phrasesOf, type Report, type Words } from './blocks.ts';
import { renderFields } from './terminal/fields.ts';
import { paragraphs, PLAIN } from './terminal/screen.ts';
import { escapeLine } from './text.ts';

function escapeMarkdown(text: string): string {
  return escapeLine(text).replaceAll(/[\\`*_[\]<>|&~$]/g, '\\$&');
}

function inMarkdown(words: Words): string {
  return phrasesOf(words)
    .map(({ text }) => escapeMarkdown(text))
    .join('');
}

/** A fence is longer than any run of backticks inside it. */
function fenced(lines: readonly string[]): string[] {
  const longest = lines
    .flatMap((line) => line.match(/`+/g) ?? [])
    .reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return lines.length > 0 ? ['', fence, ...lines, fence] : [];
}

function markdownOf(block: Block): string[] {
  switch (block.kind) {
    case 'headline':
      return [`${MARKS[block.tone]} ${inMarkdown(block.words)}`];
    case 'note': {
      const lines = block.lines.map(
        (line) => (block.level === 'warning' ? 'Warning: ' : '') + inMarkdown(line),
      );
      return lines.length > 1 || block.level === 'list' ? lines.map((line) => `- ${line}`) : lines;
    }
    case 'table': {
      const { header, rows, alignment } = block;
      const rule = header.map((_, column) => (alignment[column] === 'r' ? '--:' : ':--'));
      const body = rows.map((row) => header.map((_, column) => inMarkdown(row[column] ?? '')));
      return [header.map(capitalised), rule, ...body].map((cells) => `| ${cells.join(' | ')} |`);
    }
    case 'detail':
      return [
        `${block.tone ? `${MARKS[block.tone]} ` : ''}${inMarkdown(block.title)}`,
        ...fenced(renderFields(block.fields, PLAIN)),
      ];
    default:
      return [];
  }
}

/** With one section, its heading is only a caption, so that the text begins with what matters. */
export function renderMarkdown({ sections, headline }: Report, warnings: readonly string[]): string {
  const isSingle = sections.filter(({ heading }) => heading).length === 1;
  const answer = inMarkdown(headline.words);
  const isSaidLater = sections.some(({ blocks }) =>
    blocks.some((block) => block.kind === 'detail' && inMarkdown(block.title) === answer),
  );
  const parts = sections.flatMap(({ heading, blocks: all }) => {
    const blocks = all.filter((block) => block !== headline || !isSaidLater);
    const caption = heading ? [inMarkdown(`${heading.text}: ${heading.facts}.`)] : [];
    return isSingle
      ? [...blocks.map(markdownOf), caption]
      : [caption.map((line) => `### ${line}`), ...blocks.map(markdownOf)];
  });
  return paragraphs([...parts, ...notes(warnings, 'warning').map(markdownOf)]);
}
