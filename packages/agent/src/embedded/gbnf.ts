import type { JsonSchema } from '@mcpkit/wire';

/** One rule per JSON Schema type. Digits and whitespace are bounded, so that a model cannot loop in them. */
const BASE_RULES = String.raw`ws ::= " "?
char ::= [^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4})
string ::= "\"" char* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,19})
number ::= integer ("." [0-9]{1,20})? ([eE] [-+]? [0-9]{1,3})?
boolean ::= "true" | "false"
null ::= "null"
array ::= "[" ws (value ("," ws value)* ws)? "]"
object ::= "{" ws (string ":" ws value ("," ws string ":" ws value)* ws)? "}"
value ::= string | number | boolean | null | array | object`;

/**
 * Converts a schema from `constrained/grammar.ts`, and only its keywords, to llama.cpp's grammar format.
 * The converter of node-llama-cpp makes every property required, which would force a model to invent arguments.
 */
export function convertToGbnf(rootSchema: JsonSchema): string {
  const namesByBody = new Map<string, string>();
  const addRule = (body: string) => namesByBody.getOrInsert(body, `rule${namesByBody.size}`);
  const addChoice = (choices: readonly string[]) => addRule(choices.join(' | '));

  function convertSchema(schema: JsonSchema | boolean | undefined): string {
    if (typeof schema !== 'object') return 'value';
    if (schema.anyOf) return addChoice(schema.anyOf.map(convertSchema));
    if ('const' in schema) return formatLiteral(schema.const);
    if (schema.enum) return addChoice(schema.enum.map(formatLiteral));
    if (schema.properties) return convertObject(schema);
    if (schema.items) {
      const item = convertSchema(schema.items);
      return addRule(`"[" ws (${item} ("," ws ${item})* ws)? "]"`);
    }
    if (schema.minLength) return addRule(String.raw`"\"" char+ "\""`);
    return typeof schema.type === 'object' ? addChoice(schema.type) : (schema.type ?? 'value');
  }

  /** Required properties come first. Any subset of the optional ones follows, in their order. */
  function convertObject({ properties = {}, required = [] }: JsonSchema): string {
    const names = Object.keys(properties);
    const convertProperty = (name: string) =>
      `${formatLiteral(name)} ":" ws ${convertSchema(properties[name])}`;
    const requiredPairs = names.filter((name) => required.includes(name)).map(convertProperty);
    const optionalPairs = names.filter((name) => !required.includes(name)).map(convertProperty);
    const alternatives: string[] = [];
    let tail = '';
    for (const pair of optionalPairs.toReversed()) {
      alternatives.push(`${pair} ${tail}`);
      tail = addRule(`("," ws ${pair})? ${tail}`);
    }
    if (requiredPairs.length > 0) return addRule(`"{" ws ${requiredPairs.join(' "," ws ')} ${tail} ws "}"`);
    return addRule(alternatives.length > 0 ? `"{" ws (${addChoice(alternatives)} ws)? "}"` : '"{" ws "}"');
  }

  const root = convertSchema(rootSchema);
  const rules = [...namesByBody].map(([body, name]) => `${name} ::= ${body}`);
  return [`root ::= ${root}`, ...rules, BASE_RULES, ''].join('\n');
}

/** A grammar literal that matches the JSON text of `value`. */
function formatLiteral(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}
