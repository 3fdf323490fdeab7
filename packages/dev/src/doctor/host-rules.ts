// Restrictions of particular hosts, from their manuals and bug reports. Hosts change, so each is only a warning.

import type { JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Finding } from './report.ts';

type Rule = Omit<Finding, 'severity' | 'tools'>;

/** The assumed length of the server's configured name, which hosts prepend to each tool's name. */
const SERVER_NAME_LENGTH = 10;

function createNameLengthRule(host: string, limit: number, punctuation: string, verb: string) {
  const maxLength = limit - punctuation.length - SERVER_NAME_LENGTH;
  return {
    check: 'name-length',
    hosts: [host],
    problem: `${host} ${verb} a name over ${limit} characters, counting the server's name in its config.`,
    fix: `Keep to ${maxLength} characters, which leaves ${SERVER_NAME_LENGTH} for the server's name.`,
    isViolatedBy: ({ name }: JsonObject) => typeof name === 'string' && name.length > maxLength,
  };
}

const hasKeyword = (schema: unknown, ...keywords: string[]) =>
  isObject(schema) && keywords.some((keyword) => keyword in schema);

/** Rules for a tool definition, which may be invalid in any way. */
export const TOOL_RULES: (Rule & { isViolatedBy(tool: JsonObject): boolean })[] = [
  {
    check: 'name-characters',
    hosts: ['Claude Desktop', 'VS Code'],
    problem: 'Names with other characters than letters, digits, "_" and "-" are rejected or rewritten.',
    fix: 'Rename them, as from "fs.read" to "fs_read".',
    isViolatedBy: ({ name }) => typeof name === 'string' && !/^[\w-]+$/.test(name),
  },
  createNameLengthRule('Cursor', 59, '', 'rejects'),
  createNameLengthRule('Gemini CLI', 63, 'mcp__', 'shortens'),
  createNameLengthRule('VS Code', 64, 'mcp__', 'does not keep'),
  createNameLengthRule('Claude Code', 128, 'mcp____', 'rejects'),
  {
    check: 'description-length',
    hosts: ['Claude Code'],
    problem: 'A description is truncated at 4,096 characters.',
    fix: 'Shorten it, and put what matters first.',
    isViolatedBy: ({ description }) => typeof description === 'string' && description.length > 4096,
  },
  {
    check: 'schema-dialect',
    hosts: ['Claude Desktop', 'Gemini CLI'],
    problem:
      'Schemas name a dialect in "$schema". Claude Desktop has rejected draft-07 in an outputSchema; Gemini CLI strips the keyword.',
    fix: 'Leave "$schema" out, and use keywords that draft-07 and 2020-12 share.',
    isViolatedBy: (tool) =>
      hasKeyword(tool.inputSchema, '$schema') || hasKeyword(tool.outputSchema, '$schema'),
  },
  {
    check: 'root-union',
    hosts: ['Claude Code'],
    problem:
      "An inputSchema has anyOf, oneOf or allOf at its root. Claude's API rejects that, so it is flattened.",
    fix: 'Use one object with optional properties, or a tool for each form.',
    isViolatedBy: ({ inputSchema }) => hasKeyword(inputSchema, 'anyOf', 'oneOf', 'allOf'),
  },
];

/** Rules for each subschema of an `inputSchema`. */
export const SCHEMA_RULES: (Rule & { isViolatedBy(schema: JsonObject): boolean })[] = [
  {
    check: 'schema-ref',
    hosts: ['Gemini CLI'],
    problem: 'Schemas use "$ref", which has caused errors.',
    fix: 'Inline each referenced schema.',
    isViolatedBy: (schema) => '$ref' in schema,
  },
  {
    check: 'array-items',
    hosts: ['VS Code'],
    problem: 'An array without "items" is rejected.',
    fix: 'Add "items"; {} accepts any item.',
    isViolatedBy: ({ type, items }) => [type].flat().includes('array') && items === undefined,
  },
  {
    check: 'tuple-items',
    hosts: ['Claude Code'],
    problem: '"items" is a list, which JSON Schema 2020-12 does not allow.',
    fix: 'Move the list to "prefixItems", and give "items" one schema.',
    isViolatedBy: ({ items }) => Array.isArray(items),
  },
  {
    check: 'property-name',
    hosts: ['Claude Code'],
    problem: 'A property whose name is empty or over 64 characters is rejected.',
    fix: 'Rename it.',
    isViolatedBy: ({ properties }) =>
      isObject(properties) && Object.keys(properties).some((name) => name === '' || name.length > 64),
  },
];

/** The maximum number of tools that a host accepts, from all its servers together. */
export const TOOL_LIMITS = { Windsurf: 100, 'VS Code': 128, 'Gemini CLI': 512 };
