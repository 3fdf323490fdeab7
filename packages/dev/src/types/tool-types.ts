import { portableSchema } from '@mcpkit/schema';
import type { JsonSchema, Tool } from '@mcpkit/wire';
import { escapeControlCharacters, isObject } from '@mcpkit/wire/internal';

type Schema = JsonSchema | boolean | undefined;

const IGNORED_KEYWORDS = ['type', 'title', 'description', '$schema'];
const EMPTY_OBJECT_SCHEMA: JsonSchema = { type: 'object', additionalProperties: false };

/** Generates the source of a type `Tools` for `connect<Tools>`. Text from the server is escaped. */
export function toolTypes(tools: readonly Tool[]): string {
  const toolsByName = new Map(tools.map((tool) => [tool.name, tool]));
  const members = [...toolsByName.values()].map(({ name, description, inputSchema, outputSchema }) => {
    const fields = [
      `input: ${formatRootSchema(takesNoArguments(inputSchema) ? EMPTY_OBJECT_SCHEMA : inputSchema)};`,
      ...(outputSchema ? [`output: ${formatRootSchema(outputSchema)};`] : []),
    ];
    return `${formatComment(description)}${formatKey(name)}: ${formatBlock(fields)};`;
  });
  return `// Written by "mcpkit types". Use it as connect<Tools>(...).\nexport type Tools = ${formatBlock(members)};\n`;
}

/** Most servers write "no arguments" as `"properties": {}`. Nested, or with other keywords, it means any object. */
function takesNoArguments({ properties, required, ...keywords }: JsonSchema): boolean {
  if (!isObject(properties) || Object.keys(properties).length > 0 || required?.length) return false;
  return Object.keys(keywords).every((keyword) => IGNORED_KEYWORDS.includes(keyword));
}

function formatRootSchema(schema: JsonSchema): string {
  try {
    return formatSchema(portableSchema(schema));
  } catch {
    // The schema is malformed, so accept any arguments.
    return 'Record<string, unknown>';
  }
}

function formatSchema(schema: Schema): string {
  if (schema === false) return 'never';
  if (!isObject(schema)) return 'unknown';
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return formatUnion(values.map(formatLiteral));
  const types = [schema.type ?? (schema.properties ? 'object' : [])].flat();
  const unions = [
    types.map((type) => formatNamedType(type, schema)),
    (schema.anyOf ?? schema.oneOf ?? []).map(formatSchema),
    ...(schema.allOf ?? []).map((subschema) => [formatSchema(subschema)]),
  ];
  const operands = unions
    .filter((members) => members.length > 0)
    .map(formatUnion)
    .filter((operand) => operand !== 'unknown');
  const type =
    operands.length > 1 ? operands.map((operand) => `(${operand})`).join(' & ') : (operands[0] ?? 'unknown');
  return schema.nullable === true ? formatUnion([type, 'null']) : type;
}

function formatNamedType(type: string, schema: JsonSchema): string {
  if (type === 'array') return formatArray(schema);
  if (type === 'object') return formatObject(schema);
  if (type === 'integer') return 'number';
  return ['string', 'number', 'boolean', 'null'].includes(type) ? type : 'unknown';
}

function formatArray({ items, prefixItems, minItems = 0, maxItems }: JsonSchema): string {
  if (!Array.isArray(prefixItems)) return `Array<${formatSchema(items)}>`;
  const elements = prefixItems.map((itemSchema, index) =>
    index < Number(minItems) ? formatSchema(itemSchema) : `(${formatSchema(itemSchema)})?`,
  );
  if (maxItems !== elements.length) elements.push(`...Array<${formatSchema(items)}>`);
  return `[${elements.join(', ')}]`;
}

function formatObject(schema: JsonSchema): string {
  const { properties, required = [], additionalProperties, patternProperties } = schema;
  const additionalSchema = patternProperties ? undefined : (additionalProperties as Schema);
  const members = new Map<string, Schema>(Object.entries(properties ?? {}));
  for (const name of required) if (!members.has(name)) members.set(name, additionalSchema);
  if (members.size === 0) return `Record<string, ${formatSchema(additionalSchema)}>`;
  const fields = [...members].map(([name, propertySchema]) =>
    formatProperty(name, propertySchema, required.includes(name)),
  );
  // Without `additionalProperties`, an unlisted name is probably a typo, so the type rejects it.
  const isOpen = additionalProperties || patternProperties;
  return formatBlock(isOpen ? [...fields, '[other: string]: unknown;'] : fields);
}

function formatProperty(name: string, schema: Schema, isRequired: boolean): string {
  // To the compiler, an object that omits a member of `Object.prototype`, such as `constructor`, inherits it.
  const inheritedTypes = !isRequired && name in Object.prototype ? ['Function'] : [];
  const type = formatUnion([formatSchema(schema), ...inheritedTypes]);
  const comment = formatComment(isObject(schema) ? schema.description : undefined);
  return `${comment}${formatKey(name)}${isRequired ? '' : '?'}: ${type};`;
}

function formatUnion(types: string[]): string {
  return types.includes('unknown') ? 'unknown' : [...new Set(types)].join(' | ');
}

function formatBlock(members: string[]): string {
  return members.length === 0 ? 'Record<never, never>' : `{\n${members.join('\n').replace(/^/gm, '  ')}\n}`;
}

/** The JSON text of a value is also its literal type. */
function formatLiteral(value: unknown): string {
  return escapeControlCharacters(JSON.stringify(value))
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029');
}

function formatKey(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : formatLiteral(name);
}

/** A one-line doc comment, with the comment terminator and any `@` that could start a compiler directive escaped. */
function formatComment(text: string | undefined): string {
  const line = escapeControlCharacters(text?.replace(/\s+/g, ' ').trim() ?? '').toWellFormed();
  return line && `/** ${line.replaceAll('*/', '*\\/').replace(/(?<!\w)@/g, '\\@')} */\n`;
}
