import { expect, test } from 'vitest';
import { parseOllamaHost } from './ollama-host.ts';

test.each([
  [undefined, 'http://127.0.0.1:11434'],
  [' " box " ', 'http://box:11434'],
  ['box:99', 'http://box:99'],
  ['http://localhost', 'http://localhost:80'],
  ['https://h/llm/', 'https://h:443/llm'],
  ['ollama.com', 'https://ollama.com:443'],
  ['box:http', 'http://box:11434'],
  ['box:70000', 'http://box:11434'],
  [':1234', 'http://127.0.0.1:1234'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  ['::1', 'http://[::1]:11434'],
  ['[::]:5', 'http://[::1]:5'],
])('OLLAMA_HOST=%s resolves to %s', (value, url) => {
  expect(parseOllamaHost(value)).toBe(url);
});
