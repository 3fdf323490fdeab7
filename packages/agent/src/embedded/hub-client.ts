import { redactSecrets } from '@mcpkit/platform/redact';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import { asObject, parseJsonOrText } from '../json.ts';
import type { HubFile } from './hub-name.ts';

const IDLE_TIMEOUT_MS = 60_000;

/** Part of a file, and its position in that file. */
type Chunk = { bytes: Uint8Array; position: number };

export async function listHubFiles(repository: string, signal?: AbortSignal): Promise<HubFile[]> {
  const path = `api/models/${repository}/tree/main?recursive=true`;
  const chunks = await Array.fromAsync(fetchChunks(repository, path, 0, signal), ({ bytes }) => bytes);
  const entries = parseJsonOrText(Buffer.concat(chunks).toString());
  if (!Array.isArray(entries))
    throw new ModelError(
      'failed',
      `${getEndpoint()} sent no file list for ${repository}. Check HF_ENDPOINT.`,
    );
  return entries.map(asObject).flatMap(({ path, size, lfs }) => {
    if (typeof path !== 'string' || typeof size !== 'number') return [];
    const { oid } = asObject(lfs);
    // The hub masks the checksums of a gated repository with asterisks.
    return { path, size, sha256: typeof oid === 'string' && /^[\da-f]{64}$/.test(oid) ? oid : undefined };
  });
}

/** Yields a file from `offset`, or from its start if the server does not support ranges. */
export function readHubFile(repository: string, file: HubFile, offset: number, signal?: AbortSignal) {
  const encodedPath = file.path.split('/').map(encodeURIComponent).join('/');
  return fetchChunks(repository, `${repository}/resolve/main/${encodedPath}`, offset, signal);
}

function getEndpoint(): string {
  const url = URL.parse(process.env.HF_ENDPOINT || 'https://huggingface.co');
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password)
    return url.origin + url.pathname.replace(/\/+$/, '');
  throw new ModelError('unreachable', 'HF_ENDPOINT must be an http:// or https:// URL without credentials.');
}

async function* fetchChunks(
  repository: string,
  path: string,
  offset: number,
  signal?: AbortSignal,
): AsyncGenerator<Chunk> {
  const endpoint = getEndpoint();
  const token = process.env.HF_TOKEN?.trim();
  const { fetchThroughProxy } = await import('@mcpkit/platform/dispatcher');
  const controller = new AbortController();
  const onIdle = () => controller.abort(new Error(`no data for ${IDLE_TIMEOUT_MS / 1000} s`));
  const idleTimer = setTimeout(onIdle, IDLE_TIMEOUT_MS);
  let response: Response | undefined;
  try {
    // `fetch` removes the authorization header at a redirect to another origin, such as the hub's CDN.
    response = await fetchThroughProxy(`${endpoint}/${path}`, {
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(offset > 0 && { range: `bytes=${offset}-` }),
      },
      signal: AbortSignal.any([controller.signal, ...(signal ? [signal] : [])]),
    });
    if (!response.ok) throw createStatusError(response.status, repository, endpoint);
    let position = response.status === 206 ? offset : 0;
    for await (const bytes of response.body ?? []) {
      idleTimer.refresh();
      yield { bytes, position };
      position += bytes.length;
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (ModelError.is(error)) throw error;
    const detail = redactSecrets(getErrorMessage((error as Error).cause ?? error), [token]);
    const hint = response
      ? 'Try again to resume it.'
      : 'Check the network, HF_ENDPOINT and HTTPS_PROXY, or pass the path of a GGUF file as the model.';
    const message = `The download of ${repository} from ${endpoint} failed (${detail}). ${hint}`;
    throw new ModelError(response ? 'failed' : 'unreachable', message);
  } finally {
    clearTimeout(idleTimer);
    controller.abort();
  }
}

function createStatusError(status: number, repository: string, endpoint: string): ModelError {
  const summary = `${endpoint} responded with HTTP ${status} for ${repository}.`;
  // Without a token, the hub responds with 401 for a repository that does not exist.
  if (status === 401 || status === 403) {
    const hint = 'Check the name. For a private or gated model, set HF_TOKEN to a token with access to it.';
    return new ModelError('unauthorized', `${summary} ${hint}`);
  }
  if (status === 404) return new ModelError('not-found', `${summary} Check the name and HF_ENDPOINT.`);
  return new ModelError('failed', `${summary} Try again later.`);
}
