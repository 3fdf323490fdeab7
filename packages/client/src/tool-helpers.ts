import type { CallToolResult, JsonObject, ObjectSchema } from '@mcpkit/wire';
import { assertKnownOptions, type OptionNames } from '@mcpkit/wire/internal';
import { ToolError } from './errors.ts';
import { CALL_OPTIONS } from './options.ts';
import { type ErrorRule, errorMessage, text, textLines, texts } from './results.ts';
import type { CallParameters, ToolTypes } from './tool-types.ts';
import type { CallOptions, Connection } from './types.ts';

type HelperOptions = CallOptions & ErrorRule;
const HELPER_OPTIONS: OptionNames<HelperOptions> = { ...CALL_OPTIONS, prefix: true };

type CallHelper<Result> = <Tools = ToolTypes, Name extends keyof Tools & string = keyof Tools & string>(
  server: Pick<Connection<Tools>, '~tools'> & Pick<Connection<NoInfer<Tools>>, 'callTool'>,
  name: Name,
  ...rest: CallParameters<Tools[Name], HelperOptions>
) => Promise<Result>;

function createCallHelper<Result>(extract: (result: CallToolResult) => Result): CallHelper<Result> {
  const call = async (
    server: Pick<Connection, 'callTool'>,
    name: string,
    args?: JsonObject,
    options?: HelperOptions,
  ) => {
    assertKnownOptions(`the call to ${name}`, options, HELPER_OPTIONS);
    const { prefix, ...callOptions } = options ?? {};
    const result = await server.callTool(name, args, callOptions);
    const message = errorMessage(result, { prefix });
    if (message === undefined) return extract(result);
    throw new ToolError(name, message || `${name} failed without an error message.`, result);
  };
  return call as CallHelper<Result>;
}

/** Calls a tool and returns its text. Throws `ToolError` if the tool fails. */
export const callText = createCallHelper(text);

/** Calls a tool and returns the lines of its text. Throws `ToolError` if the tool fails. */
export const callLines = createCallHelper(textLines);

/** Calls a tool and returns the text of each block. Throws `ToolError` if the tool fails. */
export const callTexts = createCallHelper(texts);

type ToolLister = Pick<Connection, 'listTools'>;

/** The names of the server's tools, sorted. */
export async function toolNames(server: ToolLister): Promise<string[]> {
  return (await server.listTools()).map((tool) => tool.name).sort();
}

/** The number of tools that the server lists. */
export async function toolCount(server: ToolLister): Promise<number> {
  return (await server.listTools()).length;
}

/** Each tool's description by its name; `''` for a tool without one. */
export async function toolDescriptions(server: ToolLister): Promise<Record<string, string>> {
  return Object.fromEntries((await server.listTools()).map((tool) => [tool.name, tool.description ?? '']));
}

/** Whether the server has a tool of this name. */
export async function hasTool(server: ToolLister, name: string): Promise<boolean> {
  return (await server.listTools()).some((tool) => tool.name === name);
}

/** The `inputSchema` that a tool advertises; `undefined` if there is no such tool. */
export async function toolSchema(server: ToolLister, name: string): Promise<ObjectSchema | undefined> {
  return (await server.listTools()).find((tool) => tool.name === name)?.inputSchema;
}
