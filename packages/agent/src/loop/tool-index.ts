import type { Tool } from '@mcpkit/wire';
import MiniSearch, { type SearchResult } from 'minisearch';
import { aboutTool, actionOf, lookingOf, termsOf, topicsOf } from '../english/terms.ts';

const MAX_SUGGESTIONS = 3;
/** The minimum score of a suggestion, as a fraction of the best score. */
const MIN_RELATIVE_SCORE = 0.6;
/** A term that occurs in more than this fraction of the tools does not identify one. */
const MAX_DOCUMENT_FREQUENCY = 0.25;
/** The verb of an imperative request is more informative than its other terms. */
const ACTION_WEIGHT = 2;
/** Reading a file or listing a directory answers a question about it, unless another tool matches better. */
const READ_WEIGHT = 0.4;
/** A question rarely asks for a tool that is not read-only. */
const MUTATION_WEIGHT = 0.3;

/** A full-text index of the names, descriptions and parameter names of tools. */
export class ToolIndex {
  readonly #tools: readonly Tool[];
  readonly #index = new MiniSearch({ fields: ['name', 'about', 'parameters'], tokenize: termsOf });

  constructor(tools: readonly Tool[]) {
    this.#tools = tools;
    this.#index.addAll(
      tools.map((tool, id) => ({
        id,
        name: tool.name,
        about: aboutTool(tool),
        // A server may omit `inputSchema`, although the protocol requires it.
        parameters: Object.keys(tool.inputSchema?.properties ?? {}).join(' '),
      })),
    );
  }

  /** Every tool that matches, best first. */
  rank(request: string): Tool[] {
    return this.#search(request).flatMap(({ id }) => this.#tools[id] ?? []);
  }

  /** The best matches that contain a rare term of `request`. A wrong hint is worse than no hint. */
  suggest(request: string): Tool[] {
    const hits = this.#search(request);
    const maxHitCount = Math.max(MAX_SUGGESTIONS, this.#tools.length * MAX_DOCUMENT_FREQUENCY);
    const isRare = (term: string, field: string) =>
      hits.filter(({ match }) => match[term]?.includes(field)).length <= maxHitCount;
    const hasRareTerm = ({ terms, match }: SearchResult) =>
      terms.some((term) => match[term]?.some((field) => isRare(term, field)));
    const bestHits = hits.filter(hasRareTerm).slice(0, MAX_SUGGESTIONS);
    const minScore = (bestHits[0]?.score ?? 0) * MIN_RELATIVE_SCORE;
    return bestHits.flatMap(({ id, score }) => (score >= minScore && this.#tools[id]) || []);
  }

  #search(request: string): SearchResult[] {
    const weights = new Map(topicsOf(request).map((term) => [term, 1]));
    const [action] = termsOf(actionOf(request) ?? '');
    const readTerm = (action === undefined || action === 'read') && lookingOf(request);
    if (readTerm) {
      weights.delete('read');
      weights.set(readTerm, READ_WEIGHT);
    } else if (action) weights.set(action, ACTION_WEIGHT);
    const isQuestion = !action && request.trimEnd().endsWith('?');
    return this.#index.search(request, {
      tokenize: () => [...weights.keys()],
      boost: { parameters: 0.5 },
      boostTerm: (term) => weights.get(term) ?? 1,
      boostDocument: (id) =>
        isQuestion && this.#tools[id]?.annotations?.readOnlyHint === false ? MUTATION_WEIGHT : 1,
    });
  }
}
