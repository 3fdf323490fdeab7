import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { startStock } from '../test/stock.ts';

const path = 'notes/a.txt';
const expectSubstring = (text) => expect.stringContaining(text);
const ANY_TEXT = expect.any(String);

test('every file tool works end to end', async () => {
  const root = createTemporaryDirectory({ link: { link: path } });
  const { call, listTools } = await startStock([root]);
  const steps = [
    ['fs_write', { path, content: 'one\ntwo\n' }, ANY_TEXT],
    ['fs_append', { path, content: 'thré\n' }, ANY_TEXT],
    ['fs_replace', { path, text: 'two', replacement: 'TWO' }, expectSubstring('+TWO')],
    ['fs_read', { path }, 'one\nTWO\nthré\n'],
    ['fs_head', { path, lines: '1' }, 'one'],
    ['fs_tail', { path, lines: 1 }, 'thré'],
    ['fs_slice', { path, start: 2, end: 3 }, 'TWO\nthré'],
    ['fs_lines', { path }, '3'],
    ['fs_hash', { path, algorithm: 'md5' }, 'b75638854bfcfadd45d0c54588fc9dca'],
    ['fs_mkdir', { path: 'x/y' }, ANY_TEXT],
    ['fs_touch', { path: 'x/empty' }, ANY_TEXT],
    ['fs_copy', { source: path, destination: 'x/b.txt' }, ANY_TEXT],
    ['fs_move', { source: 'x/b.txt', destination: 'x/y/c.txt' }, ANY_TEXT],
    ['fs_chmod', { path, mode: '600' }, ANY_TEXT],
    ['fs_stat', { path }, expectSubstring('"size":14,"mode":"600"')],
    ['fs_list', { path: 'x' }, 'empty\ny/'],
    ['fs_count', {}, '3'],
    ['fs_glob', { pattern: '**/*.txt' }, 'notes/a.txt\nx/y/c.txt'],
    ['fs_find', { path: 'x' }, 'x/empty\nx/y/c.txt'],
    ['fs_grep', { pattern: 'é$', path: 'x' }, 'x/y/c.txt:3:thré'],
    ['fs_grep_count', { pattern: 'o', path, ignore_case: true }, '2'],
    ['fs_first_match', { pattern: 'T.O', path }, '2:TWO'],
    ['fs_du', { path: '.' }, '28'],
    ['fs_readlink', { path: 'link' }, path],
    ['fs_realpath', { path: 'link' }, join(root, path)],
    ['fs_delete', { path: 'link' }, ANY_TEXT],
    ['fs_rmdir', { path: 'x', recursive: true }, ANY_TEXT],
    ['fs_exists', { path: 'x' }, 'false'],
  ];
  for (const [name, args, expected] of steps) expect(await call(name, args), name).toEqual(expected);
  expect(readdirSync(root, { recursive: true })).toEqual(['notes', join(path)]);
  const fileTools = (await listTools()).map(({ name }) => name).filter((name) => name.startsWith('fs_'));
  expect(steps.map(([name]) => name).sort()).toEqual(fileTools.sort());
});

test('images and text in other encodings are returned over stdio', async () => {
  const image = Buffer.from('\x89PNG\r\n\x1a\n\0', 'latin1');
  const root = createTemporaryDirectory({
    image,
    wide: Buffer.from('\ufeffcafé €', 'utf16le'),
    old: Buffer.from('caf\xe9 \x80', 'latin1'),
  });
  const { startCall, call } = await startStock([root]);
  const { result } = await startCall('fs_read', { path: 'image' });
  expect(result.content).toEqual([{ type: 'image', mimeType: 'image/png', data: image.toString('base64') }]);
  for (const args of [{ path: 'wide' }, { path: 'old', encoding: 'windows-1252' }]) {
    expect(await call('fs_read', args)).toBe('café €');
    expect(await call('fs_grep', { ...args, pattern: '€' })).toBe('1:café €');
  }
});
