/** Words that tools and their users swap freely. The first of each row stands for the rest. */
const ACTIONS = [
  'read show print display open view',
  'write save put',
  'create make',
  'delete remove erase',
  'replace change swap substitute edit modify',
  'copy duplicate',
  'find locate',
  'run execute',
  'calculate compute',
  ...'add append count fetch list move rename search send set update'.split(' '),
];
const THINGS = [
  'folder directory dir',
  'size big large',
  'contain mention appear',
  'last final',
  'date day',
  'text word phrase',
];

const rowsOf = (lines: string[]) => lines.map((line) => line.split(' '));

export const SYNONYMS = rowsOf([...ACTIONS, ...THINGS]);

/** The verbs with which an order to a tool usually starts. */
export const ACTION_WORDS = new Set(rowsOf(ACTIONS).flat());

/** Turns of phrase, each with the word that a tool would use for it. */
export const IDIOMS: [RegExp, string][] = [
  [/\bhow many bytes\b/i, 'size'],
  [/\bhow (?:many|often)\b/i, 'count'],
  [/^where (?:is|are)\b/i, 'find'],
  [/\blines? (?=\d)/i, 'line number '],
  [/\b(?:is there|are there any|do (?:I|we) have an?)\b/i, 'exists'],
  [/\bget rid of\b/i, 'delete'],
  [/\bback up\b/i, 'copy'],
];
