// Cases from the Berkeley Function Calling Leaderboard (Apache-2.0; written and labelled by its team at UC Berkeley).
import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { JsonObject, Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Call, Case, Split } from './case.ts';
import { readJsonLines } from './json-lines.ts';

/** The accepted values of each argument. An empty string among them means that the argument may be omitted. */
type AcceptedValues = Record<string, unknown[]>;
type Row = {
  id: string;
  question: { content: string }[][];
  function: { name: string; description: string; parameters: unknown }[];
  ground_truth: Record<string, AcceptedValues>[];
};

const SEED = 'mcpkit-1';
const HELD_OUT_START_INDEX = 80;
const JSON_TYPES: JsonObject = { dict: 'object', float: 'number', tuple: 'array', any: undefined };

function getTools(row: Row): Tool[] {
  const replacePythonType = (key: string, value: unknown) =>
    key === 'type' && typeof value === 'string' && value in JSON_TYPES ? JSON_TYPES[value] : value;
  return row.function.map(({ parameters, name, description }) => ({
    name,
    description,
    inputSchema: JSON.parse(JSON.stringify(parameters, replacePythonType)),
  }));
}

/** In a seeded shuffle, every second row from `HELD_OUT_START_INDEX` on is in the report split, for any `size`. */
function sampleRows(rows: Row[], split: Split, size: number): Row[] {
  const getSortKey = ({ id }: Row) => hash('sha256', SEED + id);
  const getSplit = (index: number) => (index >= HELD_OUT_START_INDEX && index % 2 === 1 ? 'report' : 'tune');
  const shuffledRows = rows.toSorted((a, b) => getSortKey(a).localeCompare(getSortKey(b)));
  return shuffledRows.filter((_, index) => getSplit(index) === split).slice(0, size);
}

/** Like the leaderboard, compares text without case, spaces or punctuation. */
const normalizeText = (text: string) =>
  text
    .toLowerCase()
    .replace(/[ ,./\-_*^]/g, '')
    .replaceAll("'", '"');

function matchesValue(value: unknown, expected: unknown): boolean {
  if (typeof expected === 'string')
    return typeof value === 'string' && normalizeText(value) === normalizeText(expected);
  if (isObject(expected)) return isObject(value) && matchesArguments(value, expected as AcceptedValues);
  if (!Array.isArray(expected)) return value === expected;
  const hasSameLength = Array.isArray(value) && value.length === expected.length;
  return hasSameLength && value.every((item, index) => matchesValue(item, expected[index]));
}

export function matchesArguments(args: JsonObject, accepted: AcceptedValues): boolean {
  return Object.keys({ ...args, ...accepted }).every((name) =>
    name in args
      ? [accepted[name] ?? []].flat().some((expected) => matchesValue(args[name], expected))
      : accepted[name]?.includes(''),
  );
}

function createCase(row: Row, group: string, isCorrect: (calls: Call[]) => boolean): Case {
  const server = { listTools: async () => getTools(row), callTool: async () => ({ content: [] }) };
  const messages = row.question.flat();
  return {
    id: row.id,
    group,
    question: messages.map(({ content }) => content).join('\n'),
    firstStepOnly: true,
    start: async () => ({ server, isCorrect: (_, calls) => isCorrect(calls), close: async () => {} }),
  };
}

export function loadBfclCases(directory: string, split: Split, size: number): Case[] {
  const readRows = (path: string) => readJsonLines<Row>(join(directory, path));
  const answerRows = readRows('possible_answer/BFCL_v4_multiple.json');
  const groundTruths = new Map(answerRows.map((row) => [row.id, row.ground_truth[0]]));
  const isExpectedCall = (row: Row, [call]: Call[]) => {
    const accepted = call && groundTruths.get(row.id)?.[call.name];
    return accepted !== undefined && call !== undefined && matchesArguments(call.arguments, accepted);
  };
  const callRows = sampleRows(readRows('BFCL_v4_multiple.json'), split, size);
  const noCallRows = sampleRows(readRows('BFCL_v4_irrelevance.json'), split, size);
  return [
    ...callRows.map((row) => createCase(row, 'right call', (calls) => isExpectedCall(row, calls))),
    ...noCallRows.map((row) => createCase(row, 'no call', (calls) => calls.length === 0)),
  ];
}
