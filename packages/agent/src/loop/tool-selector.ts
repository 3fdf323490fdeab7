import type { Tool } from '@mcpkit/wire';
import { partsOf } from '../english/request-parts.ts';
import { wordsOf } from '../english/terms.ts';
import type { ToolCall, UserRequest } from '../provider.ts';
import { describeTool } from '../tool-schema.ts';
import { ToolIndex } from './tool-index.ts';

/** With more tools than this, the model is offered a shortlist. */
const MAX_LISTED_TOOLS = 64;
const MAX_SEARCH_RESULTS = 8;
const MAX_SHORTLIST_LENGTH = 40;

/** Selects the tools that the model is offered in one turn: all of them, or a shortlist and a search tool. */
export class ToolSelector {
  /** Defined when there are too many tools to list. The agent handles its calls, with `search`. */
  readonly searchTool: Tool | undefined;
  /** The tools that best match the question, best first. */
  readonly likelyTools: readonly Tool[];
  readonly #tools: readonly Tool[];
  readonly #index: ToolIndex;
  /** The requests in the question that no call has served yet. */
  readonly #pendingRequests: string[];
  #shortlist: Tool[] = [];

  /** `recentToolNames` are the tools of the previous turn, which a follow-up such as "again" needs. */
  constructor(tools: readonly Tool[], question: string, recentToolNames: readonly string[]) {
    this.#tools = tools;
    this.#index = new ToolIndex(tools);
    const [firstRequest = question, ...laterRequests] = partsOf(question);
    this.#pendingRequests = laterRequests;
    if (tools.length <= MAX_LISTED_TOOLS) {
      this.likelyTools = this.#index.suggest(firstRequest);
      return;
    }
    this.searchTool = createSearchTool(tools);
    const matches = this.#index.rank(firstRequest).slice(0, MAX_SEARCH_RESULTS);
    const recentTools = tools
      .filter(({ name }) => recentToolNames.includes(name))
      .slice(0, MAX_SEARCH_RESULTS);
    this.likelyTools = this.#addToShortlist([...new Set([...matches, ...recentTools])]);
  }

  get offeredTools(): readonly Tool[] {
    return this.searchTool ? [this.searchTool, ...this.#shortlist] : this.#tools;
  }

  /** Removes and returns the request that follows `call`, if any, and adds its matching tools to the shortlist. */
  takeNextRequest(call: ToolCall, hasFailed: boolean): UserRequest | undefined {
    const pending = this.#pendingRequests;
    // A later request may depend on this one, as deleting a file depends on having copied it.
    if (hasFailed) pending.length = 0;
    // Text that occurs in the call's arguments is data, not a request.
    const argumentText = wordsOf(JSON.stringify(Object.values(call.arguments))).join(' ');
    const isArgument = (request: string) => argumentText.includes(wordsOf(request).slice(0, 2).join(' '));
    while (pending[0] !== undefined && isArgument(pending[0])) pending.shift();
    const text = pending.shift();
    return text === undefined
      ? undefined
      : { text, likelyTools: this.#addToShortlist(this.#index.suggest(text)) };
  }

  /** Adds the best matches for `query` to the shortlist, and describes them for the model. */
  search(query: string): string {
    const exactMatches = this.#tools.filter(({ name }) => name === query.trim());
    const matches = [...new Set([...exactMatches, ...this.#index.rank(query)])].slice(0, MAX_SEARCH_RESULTS);
    if (matches.length === 0) return 'No tool matches. Try other words.';
    return `You can now call:\n${this.#addToShortlist(matches).map(describeTool).join('\n')}`;
  }

  #addToShortlist(tools: Tool[]): Tool[] {
    const otherTools = this.#shortlist.filter((tool) => !tools.includes(tool));
    this.#shortlist = [...otherTools, ...tools].slice(-MAX_SHORTLIST_LENGTH);
    return tools;
  }
}

/** The name is chosen not to collide with any of `tools`. */
function createSearchTool(tools: readonly Tool[]): Tool {
  let name = 'find_tools';
  while (tools.some((tool) => tool.name === name)) name += '_';
  return {
    name,
    description: 'You are shown only a few of many tools. Find others by keywords for what they do.',
    inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
  };
}
