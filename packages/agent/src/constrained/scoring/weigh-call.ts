import type { JsonObject, Tool } from '@mcpkit/wire';
import { aboutTool, lookingOf, termsOf, topicsOf, wordsOf } from '../../english/terms.ts';
import { describeTool, flattenSchema, getParameterSchema } from '../../tool-schema.ts';
import { getArgumentSurprisals, type Token } from '../logprobs.ts';
import { destroys } from './destroys.ts';
import type { Grounding } from './grounding.ts';

/** What each sign adds to the log of the odds that a call is wanted. Fitted to tuning cases, then adjusted. */
const WEIGHT = {
  start: 1.7,
  leaning: 0.5,
  named: 2,
  invented: -4.5,
  inventedToDestroy: -7,
  bare: -1.2,
  unexplained: -1,
  surprise: -0.7,
};
const MAX_SURPRISE = 4;
/** A term in more tools' names than this is a prefix, which nobody says. */
const MAX_NAMESAKES = 4;
/** Text this long was composed, as a letter or a query is. Nobody expects to find it in the conversation. */
const COMPOSED_WORDS = 8;

/** A call by a model that was unsure whether to make one. */
export interface Proposal {
  tool: Tool;
  args: JsonObject;
  /** The log of the model's odds for a call against a reply. */
  leaning: number;
  tokens: readonly Token[];
}

export interface Situation {
  request: string;
  tools: readonly Tool[];
  grounding: Grounding;
}

/** The log of the odds that the call is wanted, and how many terms of the request it ignores. */
export function weighCall(
  { tool, args, leaning, tokens }: Proposal,
  situation: Situation,
): { odds: number; unexplained: number } {
  const { request, grounding } = situation;
  const { properties = {}, required = [] } = getParameterSchema(tool);
  const isRisky = destroys(tool);
  const surprises = getArgumentSurprisals(tokens, Object.keys(args));
  const judged = required.filter((name) => !isComposed(args[name]));
  const surprise = judged.reduce((sum, name) => sum + (surprises.get(name) ?? 0), 0);
  const isInvented = (name: string) =>
    judged.includes(name) && !grounding.gives(args[name], flattenSchema(properties[name]));
  const unexplained = unexplainedBy(tool, args, request).length;
  const odds =
    WEIGHT.start +
    WEIGHT.leaning * leaning +
    WEIGHT.named * namedShare(tool, situation) +
    (isRisky ? WEIGHT.inventedToDestroy : WEIGHT.invented) * share(required, isInvented) +
    WEIGHT.bare * Number(Object.keys(args).length === 0) +
    WEIGHT.unexplained * (unexplained / (topicsOf(request).length || 1)) +
    WEIGHT.surprise * Math.min(surprise, MAX_SURPRISE);
  return { odds, unexplained };
}

/** How much of the tool's name has come up, or of its description if that is more. */
function namedShare(tool: Tool, { request, tools, grounding }: Situation): number {
  const implied = [...topicsOf(request), lookingOf(request)];
  const names = tools.map(({ name }) => termsOf(name));
  const isPrefix = (term: string) => names.filter((name) => name.includes(term)).length > MAX_NAMESAKES;
  const own = termsOf(tool.name).filter((term) => !isPrefix(term));
  const isSaid = (term: string) => implied.includes(term) || grounding.mentions(term);
  return Math.max(share(own, isSaid), share(termsOf(aboutTool(tool)), isSaid));
}

/** The terms of the request that are neither in the tool's description nor in the arguments. */
function unexplainedBy(tool: Tool, args: JsonObject, request: string): string[] {
  const explained = new Set(termsOf(`${describeTool(tool)} ${JSON.stringify(Object.values(args))}`));
  return topicsOf(request).filter((term) => !explained.has(term));
}

function isComposed(value: unknown): boolean {
  return typeof value === 'string' && wordsOf(value).length >= COMPOSED_WORDS;
}

function share<T>(items: readonly T[], passes: (item: T) => boolean): number {
  return items.filter(passes).length / (items.length || 1);
}
