import { formatType } from '@mcpkit/schema/internal';
import type { JsonSchema, Tool } from '@mcpkit/wire';
import { escapeControlCharacters, isObject } from '@mcpkit/wire/internal';
import { findByName } from '../arguments/find-by-name.ts';
import { collapseWhitespace, formatColumns } from '../terminal/columns.ts';
import { writeJson } from '../terminal/output.ts';
import { formatHeading, type ListItem, printList, writeWrapped } from './list.ts';

type Schema = JsonSchema | boolean | undefined;

const MAX_FIELD_DEPTH = 8;

/** Prints a summary of every tool, or the details of the tool called `name`. */
export async function printTools(tools: Tool[], name: string | undefined, { json }: { json?: boolean }) {
  const selectedTool = name === undefined ? undefined : findByName('tool', tools, name);
  if (json) writeJson(selectedTool ?? tools);
  else if (selectedTool) await writeWrapped(formatToolDetails(selectedTool));
  else await printList('tools', tools.map(toListItem));
}

function formatToolDetails(tool: Tool): string {
  const formatSection = (title: string, schema: Schema) => {
    const rows = getFieldRows(schema, '');
    return rows.length > 0 ? `${title}:\n${formatColumns(rows)}` : '';
  };
  const parts = [
    tool.description?.trim(),
    formatSection('Arguments', tool.inputSchema),
    formatSection('Result', tool.outputSchema),
  ];
  return `${[formatHeading(toListItem(tool)), ...parts.flatMap((part) => (part ? escapeControlCharacters(part) : []))].join('\n\n')}\n`;
}

function toListItem({ name, description, inputSchema }: Tool): ListItem {
  const fields = listFields(inputSchema).map(({ signature }) => signature);
  return { name, detail: `(${fields.join(', ')})`, description };
}

function listFields(parent: Schema) {
  if (typeof parent !== 'object' || !isObject(parent.properties)) return [];
  const required = Array.isArray(parent.required) ? parent.required : [];
  return Object.entries(parent.properties).map(([name, schema]) => ({
    name,
    schema: isObject(schema) ? (schema as JsonSchema) : {},
    signature: collapseWhitespace(`${name}${required.includes(name) ? '' : '?'}: ${formatFieldType(schema)}`),
  }));
}

/** A row for each field at any depth, under the path that sets it on the command line. */
function getFieldRows(parent: Schema, prefix: string, depth = 0): [string, string][] {
  if (depth > MAX_FIELD_DEPTH) return [];
  return listFields(parent).flatMap(({ name, schema, signature }): [string, string][] => {
    const defaultText = 'default' in schema ? `(default: ${JSON.stringify(schema.default)})` : '';
    return [
      [prefix + signature, collapseWhitespace(`${schema.description ?? ''} ${defaultText}`)],
      ...getFieldRows(schema, `${prefix}${name}.`, depth + 1),
      ...getFieldRows(schema.items ?? undefined, `${prefix}${name}[0].`, depth + 1),
    ];
  });
}

function formatFieldType(schema: Schema): string {
  if (!isObject(schema)) return 'any';
  if (Array.isArray(schema.enum)) return schema.enum.map((choice) => JSON.stringify(choice)).join('|');
  const label = formatType(schema);
  if (label !== 'array' || !isObject(schema.items)) return label;
  const itemType = formatFieldType(schema.items);
  return itemType.includes('|') ? `(${itemType})[]` : `${itemType}[]`;
}
