// What a schema says of a fault that it has no words of its own for. Zod's are written for programmers.
import type { z } from 'astro/zod';

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  string: 'text, in quotes if it is a number, true or false',
  number: 'a number, with no quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, with each item on a line that starts with "- "',
  tuple: 'a list in [brackets]',
  record: 'names with a value each, as "name: value" on indented lines',
};

/** What a field should hold, in words. */
function wanted({ expected, inst }: Issue & { expected: string }): string {
  const fields = Object.entries(inst && 'shape' in inst ? (inst.shape as Record<string, z.ZodType>) : {});
  const needed = fields.filter(([, field]) => !field.safeParse(undefined).success).map(([name]) => `"${name}:"`);
  const lines = needed.length > 0 ? new Intl.ListFormat('en-GB').format(needed) : 'its fields';
  return KINDS[expected] ?? `${lines}, each on an indented line of its own`;
}

const UNITS: Record<string, string> = { string: ' character', array: ' item' };
const amount = (origin: string, count: number | bigint): string =>
  `${count}${UNITS[origin] ?? ''}${origin in UNITS && count !== 1 ? 's' : ''}`;

export function plainError(issue: Issue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `${issue.input === undefined || issue.input === null ? 'This is missing or empty. Add' : 'Write'} ${wanted(issue)}.`;
    case 'invalid_value':
      return `Choose one of: ${issue.values.join(', ')}.`;
    case 'too_small':
      return `Give ${issue.inclusive === false ? 'more than' : 'at least'} ${amount(issue.origin, issue.minimum)}.`;
    case 'too_big':
      return `Give ${issue.inclusive === false ? 'less than' : 'at most'} ${amount(issue.origin, issue.maximum)}.`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return 'This is not in a form that fits here. Compare it with another entry of its kind.';
  }
}
