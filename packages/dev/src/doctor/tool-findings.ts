import { portableSchema } from '@mcpkit/schema';
import { SCHEMA_MAP_KEYWORDS, SUBSCHEMA_KEYWORDS } from '@mcpkit/schema/internal';
import type { JsonObject } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { SCHEMA_RULES, TOOL_LIMITS, TOOL_RULES } from './host-rules.ts';
import { type Finding, truncateText } from './report.ts';

const BYTES_PER_TOKEN = 4;
const TOKEN_WARNING_THRESHOLD = 10_000;

/** The approximate token count of the parts of a tool list that a model receives. */
export function estimateTokens(tools: unknown[]): number {
  const definitions = tools
    .filter(isObject)
    .map(({ name, description, inputSchema }) => JSON.stringify({ name, description, inputSchema }));
  return Math.ceil(Buffer.byteLength(definitions.join('')) / BYTES_PER_TOKEN);
}

/** Checks an unvalidated tool list. Returns one finding per violated rule, with the affected tools. */
export function checkTools(rawTools: unknown[], isValidTool: (tool: unknown) => boolean): Finding[] {
  const tools = rawTools.map((tool) => (isObject(tool) ? tool : {}));
  const getLabel = (tool: JsonObject) =>
    typeof tool.name === 'string' && tool.name
      ? truncateText(tool.name)
      : `(number ${tools.indexOf(tool) + 1})`;
  const lastToolByName = new Map(tools.map((tool) => [tool.name, tool]));
  const duplicates = tools.filter((tool) => tool.name && lastToolByName.get(tool.name) !== tool);
  const subschemas = tools.flatMap((tool) =>
    [...walkSchema(tool.inputSchema, 'inputSchema')].map((subschema) => ({ tool, ...subschema })),
  );
  const findings: Finding[] = [
    {
      check: 'invalid-tool',
      severity: 'error',
      problem: 'Definitions are not valid. For one such tool, the official SDK rejects the entire list.',
      fix: 'Give each a name and an inputSchema, with "type": "object" at the root of each schema. Omit null fields.',
      tools: tools.filter((tool) => tool.name === '' || !isValidTool(tool)).map(getLabel),
    },
    {
      check: 'duplicate-name',
      severity: 'error',
      problem: 'Tools share a name, so only one of them can be called.',
      fix: 'Give each tool its own name.',
      tools: [...new Set(duplicates.map(getLabel))],
    },
    {
      check: 'unreadable-schema',
      severity: 'warning',
      problem:
        'Schemas are malformed or are not self-contained, so a host that checks them rejects the tool.',
      fix: 'Correct the keyword named.',
      hosts: ['Claude Code'],
      tools: tools.flatMap((tool) => getSchemaErrors(tool).map((message) => `${getLabel(tool)}: ${message}`)),
    },
    ...TOOL_RULES.map(({ isViolatedBy, ...rule }) => ({
      ...structuredClone(rule),
      severity: 'warning' as const,
      tools: tools.filter(isViolatedBy).map(getLabel),
    })),
    ...SCHEMA_RULES.map(({ isViolatedBy, ...rule }) => ({
      ...structuredClone(rule),
      severity: 'warning' as const,
      tools: subschemas
        .filter((subschema) => isViolatedBy(subschema.schema))
        .map(({ tool, path }) => `${getLabel(tool)}: ${truncateText(path)}`),
    })),
  ];
  return [...findings.filter((finding) => finding.tools?.length), ...checkListSize(tools, getLabel)];
}

/** Yields `schema` and each subschema, with its path. References are not followed. */
function* walkSchema(schema: unknown, path: string): Generator<{ schema: JsonObject; path: string }> {
  if (!isObject(schema)) return;
  yield { schema, path };
  for (const [keyword, value] of Object.entries(schema)) {
    if (SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value)) {
      for (const [name, child] of Object.entries(value))
        yield* walkSchema(child, `${path}.${keyword}.${name}`);
    } else if (SUBSCHEMA_KEYWORDS.has(keyword) && Array.isArray(value)) {
      for (const [index, child] of value.entries()) yield* walkSchema(child, `${path}.${keyword}[${index}]`);
    } else if (SUBSCHEMA_KEYWORDS.has(keyword)) yield* walkSchema(value, `${path}.${keyword}`);
  }
}

function getSchemaErrors(tool: JsonObject): string[] {
  return ['inputSchema', 'outputSchema'].flatMap((field) => {
    const schema = tool[field];
    try {
      if (isObject(schema)) portableSchema(schema, field);
      return [];
    } catch (error) {
      return [truncateText(getErrorMessage(error))];
    }
  });
}

function* checkListSize(tools: JsonObject[], getLabel: (tool: JsonObject) => string): Generator<Finding> {
  const exceededLimits = Object.entries(TOOL_LIMITS).filter(([, limit]) => tools.length > limit);
  if (exceededLimits.length > 0) {
    yield {
      check: 'tool-count',
      severity: 'warning',
      problem: `It has ${tools.length} tools. From all servers together, ${exceededLimits.map(([host, limit]) => `${host} takes ${limit}`).join(', ')}.`,
      fix: 'Merge tools, or serve a selection with "mcpkit proxy --only".',
      hosts: exceededLimits.map(([host]) => host),
    };
  }
  const tokens = estimateTokens(tools);
  if (tokens > TOKEN_WARNING_THRESHOLD) {
    const costs = tools
      .map((tool) => ({ tool, cost: estimateTokens([tool]) }))
      .sort((a, b) => b.cost - a.cost);
    yield {
      check: 'token-cost',
      severity: 'warning',
      problem: `Its tool list costs an estimated ${tokens} tokens, which many hosts send with every request.`,
      fix: 'Shorten descriptions and schemas, starting with these, or list fewer tools.',
      tools: costs.slice(0, 3).map(({ tool, cost }) => `${getLabel(tool)}: about ${cost} tokens`),
    };
  }
}
