// A Special's five answers, in the words of its strip and its quotes.
import { type Answer, answersFor, type ListedSpecial, type Question, QUESTIONS } from '@tablejudge/logic/overpower';

const LABELS: Record<Question, string> = {
  avoid: 'Avoidable',
  negate: 'Negatable',
  shift: 'Shiftable',
  battlesite: 'Vs. Battlesite',
  defense: 'In defense',
};

/** The words of a query that ask for each answer. */
export const ASKING_WORDS: Record<Question, string> = {
  avoid: 'avoid avoidable unavoidable dodge block blockable unblockable',
  negate: 'negate negatable negateable negation cancel counter',
  shift: 'shift shiftable redirect',
  battlesite: 'battlesite site bs',
  defense: 'defense defensive defensively',
};

export const ANSWER_WORDS = { yes: 'Yes', no: 'No', depends: 'Depends', unknown: 'Not known' };

export interface AnswerLine extends Answer {
  label: string;
  question: string;
  /** Its anchor on the owner's page. */
  id: string;
}

/** The answers to the questions that arise. */
export function answerLines(special: ListedSpecial): AnswerLine[] {
  const answers = Object.entries(answersFor(special)) as [Question, Answer][];
  return answers
    .filter(([, { moot }]) => !moot)
    .map(([key, answer]) => ({
      ...answer,
      label: LABELS[key],
      question: QUESTIONS[key].replace(' it ', () => ` ${special.name} `),
      id: `${special.id}-${key}`,
    }));
}

/** "Avoided? Yes. Negated? Yes." */
export const answersInBrief = (lines: AnswerLine[]): string =>
  lines.map(({ label, answer }) => `${label}? ${ANSWER_WORDS[answer]}.`).join(' ');

/** A short name for the ruling that an answer cites. */
export const citationOf = (ruling: string): string =>
  ruling.replace(/^op-meta-(\d+)$|.*/, (_, number) => (number ? `Meta Rule ${number}` : 'Ruling'));
