import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createTemporaryDirectory, writeTree } from '../../../../test/files.ts';
import { startHttpServer } from '../../../../test/http.ts';
import { startMockHub } from '../../test/mock-hub.ts';
import { ensureModelDownloaded } from './download.ts';
import { parseHubName } from './hub-name.ts';

const CONTENT = 'GGUF456789';
const FILES = { 'tiny-q4_k_m.gguf': CONTENT };

afterEach(() => vi.unstubAllEnvs());

async function setUpHub(files = FILES, ...handlers) {
  const hub = await startMockHub(files, ...handlers);
  const cacheDirectory = createTemporaryDirectory();
  vi.stubEnv('HF_ENDPOINT', `${hub.url}/`);
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('XDG_CACHE_HOME', cacheDirectory);
  return { ...hub, cacheDirectory, modelDirectory: join(cacheDirectory, 'mcpkit/models/acme/tiny-GGUF') };
}

const downloadModel = async (options, model = 'hf:acme/tiny-GGUF') =>
  readFileSync(await ensureModelDownloaded(parseHubName(model), options), 'utf8');

test('a model is downloaded once, with progress, and HF_TOKEN does not follow a redirect', async () => {
  const { hubRequests, cdnRequests, modelDirectory } = await setUpHub();
  vi.stubEnv('HF_TOKEN', 'hf_secret');
  const events = [];
  expect(await downloadModel({ onProgress: (event) => events.push(event) })).toBe(CONTENT);
  expect(await downloadModel()).toBe(CONTENT);
  expect(events).toEqual([
    { stage: 'download', receivedBytes: 0, totalBytes: 10 },
    { stage: 'download', receivedBytes: 10, totalBytes: 10 },
  ]);
  expect(hubRequests.map(({ authorization }) => authorization)).toEqual(Array(2).fill('Bearer hf_secret'));
  expect(cdnRequests).toEqual([{ range: undefined, authorization: undefined }]);
  expect(readdirSync(modelDirectory)).toEqual(['Q4_K_M.gguf']);
});

test.for([
  ['a lost connection', (response) => response.destroy()],
  ['a short response', (response) => response.end()],
])('a download resumes after %s', async ([, endResponse]) => {
  let pendingResponse;
  const { cdnRequests } = await setUpHub(FILES, (response) => {
    pendingResponse = response;
    response.write('GGUF');
  });
  const onProgress = ({ receivedBytes }) => receivedBytes === 4 && endResponse(pendingResponse);
  await expect(downloadModel({ onProgress })).rejects.toThrow('Try again to resume it.');
  expect(await downloadModel()).toBe(CONTENT);
  expect(cdnRequests.map(({ range }) => range)).toEqual([undefined, 'bytes=4-']);
});

test('a cancelled download keeps its bytes and releases its lock', async () => {
  const { modelDirectory } = await setUpHub(FILES, (response) => response.write('GGUF'));
  const controller = new AbortController();
  const onProgress = ({ receivedBytes }) => receivedBytes === 4 && controller.abort(new Error('cancelled'));
  await expect(downloadModel({ signal: controller.signal, onProgress })).rejects.toThrow(/^cancelled$/);
  expect(readdirSync(modelDirectory)).toEqual(['Q4_K_M.gguf.partial']);
});

test('a download restarts if the server ignores the range', async () => {
  const { modelDirectory } = await setUpHub(FILES, (response, content) => response.end(content));
  writeTree(modelDirectory, { 'Q4_K_M.gguf.partial': 'GGUF' });
  expect(await downloadModel()).toBe(CONTENT);
});

test.for(['GGUFxxxxxx', `${CONTENT}extra`])('the corrupt download %s is deleted', async (content) => {
  const { modelDirectory } = await setUpHub(FILES, (response) => response.end(content));
  await expect(downloadModel()).rejects.toThrow('does not match the size and SHA-256 checksum');
  expect(readdirSync(modelDirectory)).toEqual([]);
  expect(await downloadModel()).toBe(CONTENT);
});

test('concurrent starts share one download', async () => {
  const { cdnRequests } = await setUpHub();
  expect(await Promise.all([downloadModel(), downloadModel()])).toEqual([CONTENT, CONTENT]);
  expect(cdnRequests).toHaveLength(1);
});

test('a name selects one file, or the error lists the files', async () => {
  await setUpHub({
    'README.md': 'text',
    'mmproj-f16.gguf': 'encoder',
    'tiny.BF16.gguf': 'bf16',
    'tiny.F16.gguf': 'f16',
    'extra/tiny-q8_0.gguf': 'extra',
    'tiny-q8_0.gguf': 'q8',
    'tiny-f32-00001-of-00002.gguf': 'part',
  });
  const downloadBySuffix = (suffix) => downloadModel({}, `hf:acme/tiny-GGUF${suffix}`);
  expect(await downloadBySuffix(':f16')).toBe('f16');
  expect(await downloadBySuffix('/extra/tiny-q8_0.gguf')).toBe('extra');
  await expect(downloadBySuffix(':Q8_0')).rejects.toThrow('several files for Q8_0');
  await expect(downloadBySuffix(':F32')).rejects.toThrow('split into parts');
  await expect(downloadBySuffix('')).rejects.toThrow(
    'no file for Q4_K_M. Name one of:\n  hf:acme/tiny-GGUF/tiny.BF16.gguf\n',
  );
});

test.for([
  [401, '', 'unauthorized', 'set HF_TOKEN'],
  [404, '', 'not-found', 'Check the name'],
  [503, '', 'failed', 'HTTP 503'],
  [200, '<html>', 'failed', 'sent no file list'],
  [200, '[]', 'not-found', 'has no GGUF file'],
])('HTTP %i with the body %j is explained', async ([status, body, code, message]) => {
  await setUpHub();
  vi.stubEnv('HF_ENDPOINT', await startHttpServer((_body, response) => response.writeHead(status).end(body)));
  await expect(downloadModel()).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test('an invalid HF_TOKEN is not quoted', async () => {
  await setUpHub();
  vi.stubEnv('HF_TOKEN', 'hf_secret\nline');
  const { message } = await downloadModel().catch((error) => error);
  expect(message).toContain('***');
  expect(message).not.toContain('hf_secret');
});

test('the proxy variables are read', async () => {
  await setUpHub();
  vi.stubEnv('http_proxy', 'ftp://127.0.0.1');
  await expect(downloadModel()).rejects.toThrow('HTTP_PROXY must be a URL');
});

test('a cache that cannot be written is explained', async () => {
  const { cacheDirectory } = await setUpHub();
  writeFileSync(join(cacheDirectory, 'mcpkit'), '');
  await expect(downloadModel()).rejects.toThrow(/^Cannot save .*ENOTDIR.*XDG_CACHE_HOME/);
});
