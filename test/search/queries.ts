// Files of queries with their right answers, and how search fares on them.
import { readdirSync, readFileSync } from 'node:fs';

const slug = (name) =>
  name
    .toLowerCase()
    .replace(/['’.]/g, '')
    .match(/[a-z\d]+/g)
    .join('-');

/** How the path of an answer ends. An answer is a ruling's id, a path, or a kind and a name such as `code:AG`. */
function pathEnd(answer) {
  const [, kind, name] = /^(card|special|code|character|location):(.*)/.exec(answer) ?? [];
  if (!kind) return answer.startsWith('/') ? answer : `/r/${answer}/`;
  return kind === 'card' || kind === 'special' ? `#${name}` : `/${kind}s/${slug(name)}/`;
}

/** The rows of a file whose heading names its columns: query, answers (or rulings), style, and perhaps game. */
export function readQueries(path) {
  const [heading, ...lines] = readFileSync(path, 'utf8').split(/\r?\n/).filter(Boolean);
  const columns = heading.split('\t');
  return lines.map((line, place) => {
    const row = Object.fromEntries(line.split('\t').map((cell, column) => [columns[column], cell.trim()]));
    const answers = row.answers ?? row.rulings;
    if (!row.query || !row.style || answers === undefined) {
      throw new Error(
        `${path}, row ${place + 2}: give a query, its answers or a blank, and a style, with tabs between.`,
      );
    }
    return { ...row, answers: answers.split(';').flatMap((answer) => answer.trim() || []) };
  });
}

const FOLDER = 'test/search/queries';

/** Every kept query. Those in the files `forum-*` were written with no sight of the content, in a forum's loose words. */
export const keptQueries = () =>
  readdirSync(FOLDER).flatMap((file) =>
    readQueries(`${FOLDER}/${file}`).map((row) => ({ ...row, file, isBlind: file.startsWith('forum-') })),
  );

const isRuling = ({ path }) => path.includes('/r/');
export const answersRow = ({ answers }, { path }) => answers.some((answer) => path.endsWith(pathEnd(answer)));
const findsAnswer = (row, results) => results.slice(0, 3).some((result) => answersRow(row, result));
const isQuestion = ({ style, answers }) => style === 'question' && answers.length > 0;

/** Each figure: the rows that it counts, and whether search did well by a row with these results. */
export const FIGURES = {
  'Question: an answer in the top three': [isQuestion, findsAnswer],
  'Card, code or number: in the top three': [
    ({ style, answers }) => style === 'card' && answers.length > 0,
    findsAnswer,
  ],
  'A card by what it does: in the top three': [({ style }) => style === 'effect', findsAnswer],
  'Keyword, jargon, spelling or typo: in the top three': [
    ({ style }) => ['keyword', 'jargon', 'spelling', 'typo'].includes(style),
    findsAnswer,
  ],
  'No answer: no ruling among the results': [
    ({ answers }) => answers.length === 0,
    (_, results) => !results.some(isRuling),
  ],
  'No answer: the status says so': [({ answers }) => answers.length === 0, ({ isAnswered }) => !isAnswered],
  'Question: not taken for a subject that we lack': [isQuestion, ({ gap }) => !gap],
  "Question: no other game's ruling in the top three": [
    (row) => row.game && isQuestion(row),
    ({ game }, results) => results.slice(0, 3).every((result) => !isRuling(result) || result.game === game),
  ],
};

/** For each figure that has rows: how many, and those that were missed. `ask` gives a query's `results` and `isAnswered`. */
export async function measure(rows, ask) {
  const asked = [];
  for (const row of rows) asked.push({ ...row, ...(await ask(row.query, row)) });
  return Object.entries(FIGURES).flatMap(([figure, [counts, isRight]]) => {
    const own = asked.filter(counts);
    const misses = own.filter((row) => !isRight(row, row.results));
    return own.length > 0 ? { figure, rows: own.length, misses, share: 1 - misses.length / own.length } : [];
  });
}

function missLine({ query, answers, results }) {
  const gave = results.slice(0, 3).map(({ path }) => path.replace(/\/$/, '').replace(/.*[/#]/, ''));
  return `  "${query}" wants ${answers.join(', ') || 'nothing'}; gave ${gave.join(', ') || 'nothing'}`;
}

export const report = (figures, withMisses = false) =>
  figures
    .flatMap(({ figure, rows, misses, share }) => [
      `${figure}: ${rows - misses.length} of ${rows} (${(100 * share).toFixed(1)}%)`,
      ...(withMisses ? misses.map(missLine) : []),
    ])
    .join('\n');
