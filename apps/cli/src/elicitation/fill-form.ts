import { ArgumentError, checkCall } from '@mcpkit/schema';
import type { ElicitResult, JsonObject, Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { collapseWhitespace, formatColumns } from '../terminal/columns.ts';
import { printNotice } from '../terminal/output.ts';

export type ReadLine = (prompt: string) => Promise<string>;

type FormContent = NonNullable<ElicitResult['content']>;
type Choice = { value: unknown; title: string };

/** Prompts for each field until the input is valid. Empty input selects the default, or skips an optional field. */
export async function fillForm({ properties = {}, required = [] }: Tool['inputSchema'], readLine: ReadLine) {
  const entries: [string, unknown][] = [];
  for (const [name, field] of Object.entries(properties)) {
    const value = await promptForField(name, isObject(field) ? field : {}, required.includes(name), readLine);
    if (value !== undefined) entries.push([name, value]);
  }
  return Object.fromEntries(entries) as FormContent;
}

async function promptForField(
  name: string,
  field: JsonObject,
  isRequired: boolean,
  readLine: ReadLine,
): Promise<unknown> {
  const choices = getChoices(isObject(field.items) ? field.items : field);
  if (field.description) printNotice(collapseWhitespace(String(field.description)), 'dim');
  if (choices.length > 0)
    printNotice(
      formatColumns(choices.map(({ title }, index) => [`${index + 1})`, collapseWhitespace(title)])),
    );
  const hints = [
    describeFieldType(field, choices),
    'default' in field ? `default: ${JSON.stringify(field.default)}` : !isRequired && 'optional',
  ];
  const prompt = `${collapseWhitespace(`${field.title ?? name} (${hints.filter(Boolean).join(', ')})`)}: `;
  const fieldTool = { name, inputSchema: { type: 'object', properties: { [name]: field } } } as Tool;
  for (;;) {
    const line = await readLine(prompt);
    if (line === '' && ('default' in field || !isRequired)) return field.default;
    try {
      if (line !== '' || field.type === 'array')
        return checkCall(fieldTool, { [name]: parseFieldValue(line, field, choices) })[name];
      printNotice('This field is required.', 'red');
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      printNotice(error.problems.join('; '), 'red');
    }
  }
}

function getChoices({ enum: values, enumNames, oneOf, anyOf }: JsonObject): Choice[] {
  const titles = Array.isArray(enumNames) ? enumNames : [];
  if (Array.isArray(values))
    return values.map((value, index) => ({ value, title: String(titles[index] ?? value) }));
  const branches = [oneOf, anyOf].find(Array.isArray) ?? [];
  return branches
    .filter(isObject)
    .map((item) => ({ value: item.const, title: String(item.title ?? item.const) }));
}

function describeFieldType({ type, format }: JsonObject, choices: Choice[]): string {
  if (type === 'array') return 'any of these, separated by commas';
  if (choices.length > 0) return 'one of these';
  return type === 'boolean' ? 'y/n' : String(format ?? (type === 'string' ? 'text' : type));
}

function parseFieldValue(line: string, { type }: JsonObject, choices: Choice[]): unknown {
  const text = line.trim();
  if (type === 'array')
    return text.split(',').flatMap((item) => (item ? [resolveChoice(item.trim(), choices)] : []));
  if (choices.length > 0) return resolveChoice(text, choices);
  if (type === 'boolean' && /^(y(es)?|no?)$/i.test(text)) return /^y/i.test(text);
  return type === 'string' ? line : text;
}

/** A title takes precedence over a position in the list, for choices that are themselves numbers. */
function resolveChoice(text: string, choices: Choice[]): unknown {
  const choice = choices.find(({ title }) => title === text) ?? choices[Number(text) - 1];
  return choice ? choice.value : text;
}
