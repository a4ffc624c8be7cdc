import type * as z from 'zod';

type Issue = z.core.$ZodIssue;

const SHAPES: Record<string, string> = {
  string: 'text. Put it in quotes, or on lines of its own under |',
  array: 'a list. Start each item with "- "',
  object: 'a map. Write it as "key: value" lines',
  record: 'a map. Write it as "key: value" lines',
};

function isWrongShape([first]: readonly Issue[]): boolean {
  if (first?.code === 'invalid_union') return first.path.length === 0 && first.errors.every(isWrongShape);
  return first?.code === 'invalid_type' && first.path.length === 0;
}

/** The one issue worth showing, in words for the person who typed the file. */
export function describeIssue(
  issues: readonly Issue[],
  parent: PropertyKey[] = [],
): { keys: PropertyKey[]; message: string } {
  // A misspelt key also makes the right one go missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (!issue) return { keys: parent, message: 'This value has the wrong form.' };
  const keys = [...parent, ...issue.path];
  const key = keys.findLast((part) => typeof part === 'string');
  const subject =
    key === undefined ? 'The file' : typeof keys.at(-1) === 'number' ? `An item of "${key}"` : `"${key}"`;

  switch (issue.code) {
    case 'unrecognized_keys':
      return { keys: [...keys, ...issue.keys.slice(0, 1)], message: issue.message };
    case 'invalid_union':
      return describeIssue(
        issue.errors.find((branch) => !isWrongShape(branch)) ?? issue.errors[0] ?? [],
        keys,
      );
    case 'invalid_type':
      if (issue.input === undefined) return { keys, message: `${subject} is missing. Add it.` };
      return { keys, message: `${subject} must be ${SHAPES[issue.expected] ?? issue.expected}.` };
    default:
      return { keys, message: `${subject}: ${issue.message}` };
  }
}
