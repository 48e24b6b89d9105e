// Reads a file's YAML, and refuses what YAML would take for something other than its author's text.
import type { z } from 'astro/zod';
import { CST, isCollection, isNode, isPair, isScalar, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, Scalar } from 'yaml';
import type { ValidationError } from './model.ts';
import { plainError } from './plain-errors.ts';

/** Fields that hold an id, an address or one of a few choices. "#" is never part of one, so a comment may follow. */
const NOT_PROSE = [
  'id',
  'ruling',
  'source',
  'supersededBy',
  'formerIds',
  'chapters',
  'kind',
  'standing',
  'tone',
  'url',
  'date',
  'cards',
  'codes',
];

const QUOTE = "Put 'single quotes' round the whole text";

/** A fault, by its place in the text. */
type Finding = [offset: number | undefined, message: string];

/** Fields that fit their schema. */
export interface Fields<T> {
  data: T;
  /** The line of a field, or else of the nearest entry that holds it. */
  lineOf: (path: PropertyKey[]) => number | undefined;
}

/** `manual` is the page that lists the fields. */
export function parseFields<T>(
  yaml: string,
  schema: z.ZodType<T>,
  manual = 'docs/content.md',
): Fields<T> | { errors: ValidationError[] } {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, keepSourceTokens: true, prettyErrors: false });
  const lineAt = (offset?: number): number | undefined =>
    offset === undefined ? offset : lineCounter.linePos(offset).line;
  const refuse = (findings: Finding[]): { errors: ValidationError[] } => ({
    errors: findings.map(([offset, message]) => ({ line: lineAt(offset), message })),
  });

  // Later errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error) {
    const mend = 'Check the indentation, and put quotes round text that holds ": " or " #", or starts with a sign.';
    return refuse([[error.pos[0], `${error.message}. ${mend}`]]);
  }
  const altered = [...cutByComments(document, yaml), ...misreadSigns(document)];
  if (altered.length > 0) return refuse(altered);

  const result = schema.safeParse(document.toJS(), { error: plainError });
  if (result.success) return { data: result.data, lineOf: (path) => lineAt(offsetOf(path, document)) };
  return refuse(result.error.issues.map((issue) => [offsetOf(pathOf(issue), document), describeIssue(issue, manual)]));
}

/** Comments that are likelier to be text: any that starts with a number, and any that runs on from unquoted prose. */
function cutByComments(document: Document, yaml: string): Finding[] {
  const runOns = new Set<number>();
  visit(document, {
    Scalar(key, { type, value, range }, path) {
      if (key === 'key' || type !== 'PLAIN' || typeof value !== 'string' || !range) return;
      const field = path.findLast(isPair)?.key;
      if (isScalar(field) && NOT_PROSE.includes(String(field.value))) return;
      const rest = yaml.slice(range[1]);
      const gap = rest.slice(0, rest.length - rest.trimStart().length);
      const parent = path.findLast(isCollection)?.srcToken;
      const margin = parent && 'indent' in parent ? parent.indent : 0;
      // On a later line, only what is indented past its field could have been more of the text.
      if (!gap.includes('\n') || gap.length - gap.lastIndexOf('\n') - 1 > margin) runOns.add(range[1] + gap.length);
    },
  });

  const findings: Finding[] = [];
  let offset = 0;
  let inScalar = false;
  for (const token of new Lexer().lex(yaml)) {
    const type: CST.TokenType | null = inScalar ? null : CST.tokenType(token);
    inScalar = type === 'scalar';
    // The lexer's own markers stand for no text.
    if (type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end') continue;
    if (type === 'comment' && (runOns.has(offset) || /^#\d/.test(token))) {
      const mend = `${QUOTE}. If it is a comment, start a line of its own with "# ".`;
      findings.push([offset, `"${token}" would be dropped as a comment. ${mend}`]);
    }
    offset += token.length;
  }
  return findings;
}

/** Text that starts with one of YAML's own signs, or that YAML would split, unescape or turn into a number. */
function misreadSigns(document: Document): Finding[] {
  const findings: Finding[] = [];
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliased.add(source) });
  visit(document, {
    Node(key, node) {
      const report = (cause: string): void => void findings.push([node.range?.[0], `${cause}. ${QUOTE}.`]);
      if ('resolve' in node) {
        if (!node.resolve(document)) report('YAML takes a "*" at the start for a reference');
      } else if (node.tag) report('A word that starts with "!" would be dropped');
      else if (node.anchor && !aliased.has(node.anchor)) report(`"&${node.anchor}" would be dropped`);
      else if (isScalar(node) && hasEscape(node)) report('In double quotes, a backslash changes the next letter');
      else if (isScalar(node) && key === 'key' && String(node.value) !== node.source) {
        report(`"${node.source}" would be read as ${String(node.value)}`);
      }
    },
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key)) return;
      findings.push([key.range?.[0], `"${key.source}" is cut off from the text before it by a comma. ${QUOTE}.`]);
    },
  });
  return findings;
}

/** Whether double quotes hold an escape such as \n. A quote, a backslash or a character's number is escaped on purpose. */
function hasEscape({ srcToken }: Scalar): boolean {
  return srcToken?.type === 'double-quoted-scalar' && srcToken.source.replace(/\\["\\u\n]/g, '').includes('\\');
}

const pathOf = (issue: z.core.$ZodIssue): PropertyKey[] =>
  issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;

/** Where a field is written, or else the nearest entry that holds it. */
function offsetOf(path: PropertyKey[], document: Document): number | undefined {
  const nodes = path.map((_, depth) => document.getIn(path.slice(0, depth + 1), true));
  return nodes.findLast(isNode)?.range?.[0];
}

function describeIssue(issue: z.core.$ZodIssue, manual: string): string {
  const where = issue.path.length > 0 ? `${issue.path.join('.')}: ` : '';
  if (issue.code !== 'unrecognized_keys') return where + issue.message;
  return `${where}"${issue.keys.join('", "')}" is not a field. Check its spelling against ${manual}.`;
}
