// npm runs this when it installs mcpkit from a git URL, where nothing is built yet.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

const { bin, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const isPnpm = basename(process.env.npm_execpath ?? '').includes('pnpm');

if (!isPnpm && !existsSync(bin.mcpkit)) {
  // Remove the options of the outer `npm install`, which must not apply to the nested install.
  const inheritedVariables = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|omit|package|call)$/i.test(name),
  );
  // `CI` lets pnpm replace npm's node_modules without a confirmation prompt.
  const env = {
    ...Object.fromEntries(inheritedVariables),
    CI: 'true',
    pnpm_config_verify_deps_before_run: 'false',
  };
  const runPnpm = (args) =>
    execSync(`npx --yes --global=false ${packageManager} ${args}`, { env, stdio: ['ignore', 2, 2] });
  runPnpm('--filter . --filter "@mcpkit/cli..." install --frozen-lockfile --ignore-scripts');
  runPnpm('--filter "@mcpkit/cli..." build');
}
