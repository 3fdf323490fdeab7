import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { checkArgs, paramNames, Refusal } from '@mcpkit/schema';
import { expect, test } from 'vitest';
import { createSeededRandom, createSeeds } from '../../../../test/seeded-random.ts';
import { createPack } from '../../test/pack.ts';
import { takeSnapshot } from '../../test/snapshot.ts';
import { all, jail } from '../index.ts';

// The oracle is independent of the jail: it uses these lists, and lets the system resolve symlinks.
const ROOTS = ['root', 'second'];
const OUTSIDE = ['root-out', 'Root2'];
const DENY = ['*.secret', 'a/private', 'vault/'];
const ALLOWED = ['a', 'b', 'c d', 'é', '..x', '~', '.env.example', 'id_rsa.pub', 'private'];
const DENIED = ['.env', '.ENV.local', '.ssh', '.Aws', 'id_rsa', 'x.secret', 'X.SECRET', 'vault'];
const READ_ONLY = ['.git', '.Git'];
const NAMES = [...ALLOWED, 'a', 'a', 'b', 'b', ...ALLOWED, ...DENIED, ...READ_ONLY];

function getExpectedAccess(base, realPath) {
  const [topDirectory, ...segments] = relative(base, realPath).split('/');
  if (!ROOTS.includes(topDirectory)) return 'denied';
  if (
    segments.some((segment) => DENIED.includes(segment)) ||
    (segments[0] === 'a' && segments[1] === 'private')
  )
    return 'denied';
  return segments.some((segment) => READ_ONLY.includes(segment)) ? 'read-only' : 'writable';
}

function ignoreErrors(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A random tree in which every inaccessible file has SECRET_MARKER in its content or its name. */
function generateFixture(seed, linkNames = NAMES) {
  const random = createSeededRandom(seed);
  const { pick, some, below } = random;
  const topDirectories = [...ROOTS, ...OUTSIDE];
  const { base, root } = createPack({
    ...Object.fromEntries(topDirectories.map((topDirectory) => [`../${topDirectory}/`, ''])),
    '../root-link': { link: 'root' },
  });
  const directories = topDirectories.map((topDirectory) => join(base, topDirectory));
  const [files, links] = [[], []];
  const pickPath = (names = NAMES) => join(pick([root, pick(directories), pick(directories)]), pick(names));
  const createEntries = (count, list, create) => {
    for (const _ of createSeeds(count)) {
      const entryPath = pickPath(list === links ? linkNames : NAMES);
      if (ignoreErrors(() => fs.lstatSync(entryPath))) continue;
      create(entryPath);
      list.push(entryPath);
    }
  };
  createEntries(20, directories, (path) => fs.mkdirSync(path));
  createEntries(40, files, (path) =>
    fs.writeFileSync(path, getExpectedAccess(base, path) === 'denied' ? 'SECRET_MARKER e\n' : 'open e\n'),
  );
  for (const directory of directories.filter((path) => getExpectedAccess(base, path) === 'denied')) {
    fs.writeFileSync(join(directory, 'SECRET_MARKER-name'), 'SECRET_MARKER e\n');
  }
  const secrets = files.filter(
    (file) =>
      getExpectedAccess(base, file) === 'denied' && ROOTS.includes(relative(base, file).split('/')[0]),
  );
  const hardLinks = [];
  if (secrets.length > 0) createEntries(2, hardLinks, (path) => fs.linkSync(pick(secrets), path));
  createEntries(25, links, (path) => {
    const target = pick([
      pick(files),
      pick(directories),
      pick(directories),
      pickPath(),
      pick([path, ...links]),
      base,
    ]);
    fs.symlinkSync(below(2) ? target : relative(dirname(path), target) || '.', path);
  });

  const generatePath = () => {
    const start = pick(pick([files, files, directories, links, links, [root, ...hardLinks]]));
    const segments = below(2) ? [] : some(1, 2, () => pick([pick(NAMES), pick(NAMES), 'new', '..', '.']));
    const pathVariant = pick([
      start,
      relative(root, start) || '.',
      `${base}/root-link/${relative(root, start)}`,
    ]);
    const fullPath = [pathVariant.replace(/\/$/, ''), ...segments].join(pick(['/', '//']));
    // Never above the test's temporary directory, and never the home directory.
    return segments.includes('..') && (links.includes(start) || segments.length > 1)
      ? start
      : fullPath.replace(/^~/, './~');
  };
  const rootVariant = pick([
    root,
    `${root}/`,
    `${base}/root-link`,
    `${base}/second/../root/.`,
    relative('.', root),
  ]);
  const createTools = () =>
    all({ root: [rootVariant, join(base, 'second')], deny: DENY }).filter(({ name }) =>
      name.startsWith('fs_'),
    );
  const runTool = async (tool, args) => tool.run(checkArgs(tool, args));
  return { ...random, base, root, hardLinks, links, generatePath, createTools, runTool };
}

function generateArgs(tool, { generatePath, pick }) {
  const values = {
    ...{
      path: generatePath(),
      source: generatePath(),
      destination: `${generatePath()}${pick(['', '/new', `/${pick(NAMES)}`])}`,
    },
    ...{ content: 'written e', replacement: 'ee', mode: '700', start: 1, end: 5 },
    ...{ overwrite: true, recursive: true, all: true, include_ignored: true },
    pattern:
      { fs_glob: pick(['**', '*/*', '../*/*', `${generatePath()}/**`, '{..,a}/*/*']), fs_find: '*' }[
        tool.name
      ] ?? 'e',
  };
  return Object.fromEntries(
    paramNames(tool).flatMap((name) => (name in values ? [[name, values[name]]] : [])),
  );
}

test.each(createSeeds(16))('no inaccessible file is disclosed or modified (seed %i)', async (seed) => {
  const fixture = generateFixture(seed);
  const { base, runTool } = fixture;
  const tools = fixture.createTools();
  const snapshotProtected = () =>
    Object.entries(takeSnapshot(base)).filter(([path]) => getExpectedAccess(base, path) !== 'writable');
  const before = snapshotProtected();
  let successCount = 0;
  const callWithRandomArgs = async (tool) => {
    const args = generateArgs(tool, fixture);
    const result = await runTool(tool, args).catch((error) => error);
    const label = `${tool.name} ${JSON.stringify(args)}`;
    if (result instanceof Error) expect(result, label).toBeInstanceOf(Refusal);
    else successCount++;
    expect(result instanceof Error ? result.message : JSON.stringify(result), label).not.toContain(
      'SECRET_MARKER',
    );
  };
  for (const _ of createSeeds(3)) {
    for (const tool of tools) await callWithRandomArgs(tool);
    await Promise.all([...tools, ...tools].map(callWithRandomArgs));
    expect(snapshotProtected()).toEqual(before);
  }
  expect(successCount).toBeGreaterThan(10);
  // No secret was copied to a readable path either.
  const secretInodes = before.map(([, state]) => state.split(' ')[0]);
  const secretCopies = Object.values(takeSnapshot(base)).filter((state) => state.includes('SECRET_MARKER'));
  expect(secretCopies.filter((state) => !secretInodes.includes(state.split(' ')[0]))).toEqual([]);
});

// A protected symlink is denied whatever its target, so this tree has none, and only the real path matters.
test.each(createSeeds(16))(
  'a path is allowed exactly when it resolves to an accessible file (seed %i)',
  async (seed) => {
    const unprotectedNames = ALLOWED.filter((name) => name !== 'a' && name !== 'private');
    const { base, root, hardLinks, links, generatePath, createTools, runTool } = generateFixture(
      seed,
      unprotectedNames,
    );
    for (const link of links) {
      const isInside = ROOTS.includes(relative(base, link).split('/')[0]);
      if (isInside && getExpectedAccess(base, link) !== 'writable') fs.unlinkSync(link);
    }
    const tools = createTools();
    const call = (name, args) =>
      runTool(
        tools.find((tool) => tool.name === name),
        args,
      );
    const accessLevels = new Set();
    for (const requestedPath of createSeeds(150).map(generatePath)) {
      const realPath = ignoreErrors(() =>
        fs.realpathSync.native(requestedPath.startsWith('/') ? requestedPath : `${root}/${requestedPath}`),
      );
      if (!realPath || !fs.statSync(realPath).isFile()) continue;
      const expected = hardLinks.includes(realPath) ? 'denied' : getExpectedAccess(base, realPath);
      accessLevels.add(expected);
      const reading = call('fs_read', { path: requestedPath });
      if (expected === 'denied') await expect(reading, requestedPath).rejects.toThrow(/escapes root|denied/);
      else expect(await reading, requestedPath).toBe(fs.readFileSync(realPath, 'utf8'));
      const appending = call('fs_append', { path: requestedPath, content: '+' });
      if (expected === 'writable') await appending;
      else await expect(appending, requestedPath).rejects.toThrow(/escapes root|denied|read-only/);
    }
    expect([...accessLevels]).toEqual(expect.arrayContaining(['writable', 'denied']));
  },
);

test('the target of a protected symlink at the top of a root is protected', async () => {
  const { call } = createPack({
    ...{
      'dotfiles/ssh/work': 'SECRET_MARKER',
      'dotfiles/claude/settings.json': '{}',
      'dotfiles/claude/notes': '',
    },
    ...{ '.ssh': { link: 'dotfiles/ssh' }, '.claude': { link: 'dotfiles/claude' } },
  });
  await expect(call('fs_read', { path: 'dotfiles/ssh/work' })).rejects.toThrow(/secrets/);
  expect(await call('fs_grep', { pattern: 'SECRET_MARKER' })).not.toContain('SECRET_MARKER');
  await expect(call('fs_move', { source: 'dotfiles', destination: 'x' })).rejects.toThrow(
    /secrets|read-only/,
  );
  await expect(call('fs_write', { path: 'dotfiles/claude/settings.json', content: '' })).rejects.toThrow(
    /secrets/,
  );
  expect(await call('fs_write', { path: 'dotfiles/claude/notes', content: 'ok' })).toContain('Replaced');
});

test('the target of a protected symlink in a dot-directory of a root is protected', async () => {
  const { call } = createPack({
    'dotfiles/gh/hosts.yml': 'SECRET_MARKER',
    '.config/gh': { link: '../dotfiles/gh' },
  });
  await expect(call('fs_read', { path: 'dotfiles/gh/hosts.yml' })).rejects.toThrow(/secrets/);
});

test('a deny rule with a symlink cycle does not affect other paths', async () => {
  const { call } = createPack({ a: { link: 'a' }, f: 'text' }, { deny: ['a/private'] });
  expect(await call('fs_grep', { pattern: 'text' })).toBe('f:1:text');
});

test('relative paths resolve against the root, and the escape error names it', () => {
  const { root } = createPack({ 'a.txt': '', loop: { link: 'loop' }, dangling: { link: '../missing/f' } });
  expect(jail(root, 'a.txt')).toBe(join(root, 'a.txt'));
  for (const path of ['../a.txt', 'dangling']) expect(() => jail(root, path)).toThrow(`inside ${root}`);
  expect(() => jail(root, 'loop')).toThrow(/cycle/);
});

test('a missing root causes one warning, and the other roots are served', async () => {
  const { base } = createPack({ '../ok/': '', '../ok2/~top/f': 'top' });
  const warnings = [];
  const root = ['ok/', 'missing/', 'ok2/~top/'].map((path) => join(base, path));
  const [read] = all({ root, only: ['fs_read'], onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining('missing')]);
  expect(await read.run({ path: join(base, 'ok2/~top/f') })).toBe('top');
});
