// What the groups of built-in methods share.
import type { ToolSpec } from '@mcpkit/schema';
import {
  type ContentBlock,
  type Feature,
  type JsonObject,
  type Revision,
  type ServerCapabilities,
  supports,
  type Tool,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { PromptSpec } from '../definitions/prompt.ts';
import type { ResourceSpec } from '../definitions/resource.ts';
import type { SpecRegistry } from '../definitions/spec-registry.ts';
import type { ChangeEmitter, ListName } from '../dispatch/changes.ts';
import { assertParam } from '../dispatch/envelope.ts';
import type { MethodDefinition } from '../dispatch/types.ts';
import type { HandlerName, HandlerOverrides } from './handlers.ts';

/** The state of one server, on which its built-in methods operate. */
export interface ServerState {
  tools: SpecRegistry<ToolSpec, Tool>;
  resources: SpecRegistry<ResourceSpec, object>;
  templates: SpecRegistry<ResourceSpec, object>;
  prompts: SpecRegistry<PromptSpec, object>;
  /** The lists that the options name. They are advertised even while empty. */
  declaredLists: ListName[];
  handlers: HandlerOverrides;
  changes: ChangeEmitter;
  pageSize: number;
  instructions: string | undefined;
  getCapabilities(): ServerCapabilities;
}

export type MethodGroup = Record<string, MethodDefinition>;

/** A paginated method whose result has the descriptors of `registry` under `resultKey`. */
export function defineListMethod(
  { handlers, pageSize }: ServerState,
  handlerName: Extract<HandlerName, `handleList${string}`>,
  resultKey: string,
  registry: Pick<SpecRegistry<unknown, object>, 'getPage'>,
  downgradeItem: (item: JsonObject, revision: Revision) => object = omitNewerFields,
): MethodDefinition {
  return {
    validateParams: ({ cursor = '' }) => assertParam(typeof cursor === 'string', 'cursor', 'a string'),
    handler: handlers.apply(handlerName, ({ cursor }) => {
      const { items, nextCursor } = registry.getPage(cursor, pageSize);
      return { [resultKey]: items, nextCursor };
    }),
    downgrade: (result, revision) => ({
      ...result,
      [resultKey]: (result[resultKey] as JsonObject[]).map((item) => downgradeItem(item, revision)),
    }),
    resultKey,
    isCacheable: true,
  };
}

export function validateNameAndArguments({ name, arguments: args }: JsonObject): void {
  assertParam(typeof name === 'string', 'name', 'a string');
  assertParam(args === undefined || args === null || isObject(args), 'arguments', 'an object');
}

export function validateUri({ uri }: JsonObject): void {
  assertParam(typeof uri === 'string', 'uri', 'a string');
}

/** The feature that introduced each field. `_meta` on list entries came with the same revision as `title`. */
export const METADATA_FIELDS: Record<string, Feature> = { title: 'titles', icons: 'icons', _meta: 'titles' };

/** A copy of `value` without those of `fields` that `revision` lacks. Unknown fields are kept. */
export function omitNewerFields<T extends object>(value: T, revision: Revision, fields = METADATA_FIELDS): T {
  const isSupported = (key: string) =>
    !Object.hasOwn(fields, key) || supports(revision, fields[key] as Feature);
  return Object.fromEntries(Object.entries(value).filter(([key]) => isSupported(key))) as T;
}

/** Replaces a block that `revision` lacks with text, so that nothing is dropped silently. */
export function downgradeBlock(block: ContentBlock, revision: Revision): ContentBlock {
  if (block.type === 'audio' && !supports(revision, 'audio'))
    return { type: 'text', text: `[${block.mimeType} audio left out: protocol ${revision} cannot carry it]` };
  if (block.type !== 'resource_link') return block;
  return supports(revision, 'resourceLinks')
    ? omitNewerFields(block, revision)
    : { type: 'text', text: `${block.name}: ${block.uri}` };
}
