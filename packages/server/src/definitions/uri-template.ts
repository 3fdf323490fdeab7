import { TIMED_OUT } from '@mcpkit/platform/watchdog';
import { ErrorCode, RpcError } from '@mcpkit/wire';
import { runInterruptibly } from '../watchdog.ts';
import type { ResourceSpec } from './resource.ts';

type Library = typeof import('uri-template-matcher');

const MAX_URI_LENGTH = 8192;
// The library backtracks, so a URI that matches in many ways could take hours.
const MATCH_TIMEOUT_MS = 250;
const TRAILING_QUERY = /\{\?[^}]*\}(?:\{&[^}]*\})*$/;

/** The first template that `uri` matches, with the values of its variables. */
export async function matchTemplate(templates: ResourceSpec[], uri: string) {
  if (templates.length === 0 || uri.length > MAX_URI_LENGTH) return undefined;
  const library = await import('uri-template-matcher');
  const match = runInterruptibly(MATCH_TIMEOUT_MS, () => {
    for (const spec of templates) {
      const variables = extractVariables(uri, spec.uri, library);
      if (variables) return { spec, variables };
    }
    return undefined;
  });
  if (match !== TIMED_OUT) return match;
  throw new RpcError(ErrorCode.InvalidParams, 'The URI is too ambiguous to match: send a shorter one');
}

/** The query is parsed separately, because the library lets `{?q}` consume the text before the `?`. */
function extractVariables(uri: string, template: string, library: Library): object | undefined {
  const query = TRAILING_QUERY.exec(template);
  if (!query) return matchEntireUri(uri, template, library);
  const [path = ''] = uri.split('?', 1);
  const variables = matchEntireUri(path, template.slice(0, query.index), library);
  const searchParams = new URLSearchParams(uri.slice(path.length).replaceAll('+', '%2B'));
  const values = [...query[0].matchAll(/([\w.]+)(?::\d+)?(\*)?/g)]
    .filter(([, name = '']) => searchParams.has(name))
    .map(([, name = '', isList]) => [name, isList ? searchParams.getAll(name) : searchParams.get(name)]);
  return variables && { ...variables, ...Object.fromEntries(values) };
}

/** Matches every URI of `template`. The library does not require an operator's prefix, such as the `/` of `{/p}`. */
function createPrefilter(template: string): RegExp {
  const source = template.replace(/\{([/.;#?&]?)[^}]*\}|\W/g, (token, operator?: string) => {
    if (operator === undefined) return `\\${token}`;
    return operator ? `(?:\\${operator}.*)?` : '.*';
  });
  return new RegExp(`^${source}$`, 's');
}

function matchEntireUri(uri: string, template: string, library: Library): object | undefined {
  if (!createPrefilter(template).test(uri)) return undefined;
  const matcher = new library.UriTemplateMatcher();
  matcher.add(template);
  try {
    return matcher.match(uri)?.params;
  } catch {
    // A URI with an invalid percent escape identifies no resource.
    return undefined;
  }
}
