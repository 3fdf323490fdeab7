// `pnpm start [COMMAND...]`: builds if the output is stale, then runs the CLI. The default command is `chat`.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cliPath = join(root, 'apps/cli/dist/main.cjs');

const getModifiedTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const listPaths = (directory, options) =>
  existsSync(directory) ? readdirSync(directory, options).map((name) => join(directory, name)) : [];

function needsBuild() {
  const packageDirectories = [...listPaths(join(root, 'packages')), ...listPaths(join(root, 'apps'))].filter(
    (directory) => existsSync(join(directory, 'package.json')),
  );
  // A package with no tsup config is bundled into its users, and has no `dist`.
  const isUnbuilt = (directory) =>
    existsSync(join(directory, 'tsup.config.ts')) && !existsSync(join(directory, 'dist'));
  if (!existsSync(cliPath) || packageDirectories.some(isUnbuilt)) return true;
  const sourcePaths = packageDirectories.flatMap((directory) => [
    join(directory, 'package.json'),
    join(directory, 'tsup.config.ts'),
    ...listPaths(join(directory, 'src'), { recursive: true }).filter(
      (path) => !/\.test(-d)?\.ts$/.test(path),
    ),
  ]);
  const buildTime = getModifiedTime(cliPath);
  return [...sourcePaths, join(root, 'pnpm-lock.yaml')].some((path) => getModifiedTime(path) > buildTime);
}

if (needsBuild()) {
  console.error('Building mcpkit...');
  // Stdin and stdout are reserved for the CLI command.
  const { status, signal } = spawnSync('pnpm build', { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error('The build failed. Run "npx pnpm build" to retry it.');
    process.exit(signal === 'SIGINT' ? 130 : 1);
  }
}

// pnpm runs scripts in the workspace root, but relative paths must resolve against the caller's working directory.
if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
if (process.argv.length === 2) process.argv.push('chat', '--server', 'stock');

// Run in this process, so that the exit code and signals need no forwarding.
await import(pathToFileURL(cliPath).href);
