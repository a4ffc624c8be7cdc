/** What is said of a failing input's legality, and what the user is asked where that is unsure. */
import type { Standing } from '../helpers/legality.ts';
import type { Counterexample } from '../model/stress-result.ts';
import { candidatesAgainst } from '../spec/candidates.ts';
import { type Spec, unreadIn } from '../spec/spec.ts';

const MOST_CANDIDATES = 8;

type Said = Pick<Counterexample, 'legality' | 'unreadRules' | 'brokenRules' | 'question' | 'candidates'>;

function questionOf({ broken, isOtherReading }: Standing, unread: readonly string[]): string {
  if (isOtherReading) return 'Is an input laid out like this one?';
  if (broken.length > 0) return broken.map(({ rule }) => rule.question).join(' And: ');
  return unread.length === 1 ? `Does this input keep to “${unread[0]}”?` : 'Is this input legal?';
}

export function questionAbout(
  spec: Spec | undefined,
  standing: Standing,
  input: string,
  answer: string | null,
  curing?: readonly string[],
): Said {
  const { legality, broken } = standing;
  if (legality === 'illegal') throw new Error('An illegal input was about to be shown.');
  if (legality !== 'unsure' || !spec) {
    return { legality, unreadRules: [], brokenRules: [], question: null, candidates: [] };
  }
  const unreadRules = unreadIn(spec);
  const candidates = candidatesAgainst(spec, input, answer ?? undefined, curing).slice(0, MOST_CANDIDATES);
  return {
    legality,
    unreadRules,
    brokenRules: broken.map(({ rule }) => rule.text),
    question: questionOf(standing, unreadRules),
    candidates: candidates.map(({ rule, sentence = null }) => ({ rule: rule.text, sentence })),
  };
}
