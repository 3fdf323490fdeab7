import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { createEmbeddedProvider } from './index.ts';

afterEach(() => vi.unstubAllEnvs());

test.for([
  [{ modle: 'a' }, 'model'],
  [{ model: 'hf:acme' }, 'model must be hf:OWNER/REPOSITORY'],
  [{ model: 'hf:acme/tiny/../../a.gguf' }, 'model must be hf:OWNER/REPOSITORY'],
  [{ contextTokens: 0 }, 'contextTokens must be an integer, 1 or more, got 0.'],
  [{ temperature: -1 }, 'temperature must be'],
])('the options %j are rejected', ([options, message]) => {
  expect(() => createEmbeddedProvider(options)).toThrow(message);
});

test.for([
  ['absent.gguf', 'not-found', '(ENOENT). The model must be the path of a GGUF file'],
  ['text.gguf', 'failed', 'is not a GGUF file'],
  ['valid.gguf', 'failed', 'npm is not installed, or not on PATH.'],
])('without npm, %s fails and leaves no file in the cache', async ([name, code, message]) => {
  const directory = createTemporaryDirectory({ 'text.gguf': 'text', 'valid.gguf': 'GGUF', 'mcpkit/': '' });
  vi.stubEnv('XDG_CACHE_HOME', directory);
  vi.stubEnv('PATH', directory);
  const provider = createEmbeddedProvider({ model: join(directory, name) });
  await expect(provider.check()).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  expect(readdirSync(join(directory, 'mcpkit'))).toEqual([]);
});
