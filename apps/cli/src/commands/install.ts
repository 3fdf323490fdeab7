import { accessSync, constants, statSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { install } from '@mcpkit/dev';
import { isServerSource } from '@mcpkit/dev/internal';
import { UsageError } from '@mcpkit/wire';
import { defineCommand } from '../arguments/options.ts';
import { printNotice, writeJson, writeLines } from '../terminal/output.ts';

const CLI_PATH = fileURLToPath(new URL('main.cjs', import.meta.url));

export default defineCommand({
  options: {
    name: { valueName: 'NAME', summary: "The entry's name (the file's name, without its extension)" },
    project: { summary: "Write the current project's config, and not the user's" },
    force: { summary: 'Replace an entry of that name' },
    'dry-run': { summary: 'Print the entry and its destination, and write nothing' },
  },
  details: `HOST is claude-desktop, claude-code, cursor, vscode, gemini, windsurf or zed.
FILE is a server's source, an executable, or stock, which serves each ROOT (the current directory).`,
  examples: ['install claude-desktop weather.ts', 'install cursor stock ~/notes --dry-run'],
  async run({ options: { 'dry-run': dryRun, ...options }, operands: [host = '', file = '', ...roots] }) {
    const installOptions = { ...(await createHostEntry(file, roots)), ...options, dryRun };
    const { name, args } = installOptions;
    const { title, path, entry, changed } = await install(host, installOptions);

    if (!changed) writeLines(`${path} has "${name}" already.`);
    else if (dryRun) writeLines(`Would add "${name}" to ${path}:`);
    else writeLines(`Added "${name}" to ${path}. Restart ${title} to use it.`);
    if (dryRun) writeJson(entry);
    if (args.includes(CLI_PATH) && /[\\/]_npx[\\/]/.test(CLI_PATH)) {
      printNotice(
        `This mcpkit is in npx's cache, and the entry stops working when npm clears that. Install mcpkit globally and run this again with --force, or install an executable from "mcpkit build".`,
        'yellow',
      );
    }
  },
});

/** The command that starts `file` (a source file, an executable or `stock`) from any directory and with any `PATH`. */
async function createHostEntry(file: string, roots: string[]) {
  const rootPaths = roots.map((root) => resolve(root));
  if (file === 'stock') {
    // Rejects now the roots that serve-stock would reject when the host starts it.
    (await import('@mcpkit/stock-server')).createStockServer({ root: roots.length ? rootPaths : undefined });
    return createCliEntry('mcpkit-stock', 'serve-stock', ...(roots.length ? rootPaths : [process.cwd()]));
  }
  const path = resolve(file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(
      `There is no file at ${path}. FILE must be a server's source, an executable, or stock.`,
    );
  if (isServerSource(path)) {
    if (roots.length) throw new UsageError(`Unexpected argument "${roots[0]}". A source file takes no ROOT.`);
    return createCliEntry(parse(path).name, 'run', path);
  }
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new UsageError(`${path} is neither a TypeScript or JavaScript file nor an executable.`);
  }
  return { name: basename(path, '.exe'), command: path, args: rootPaths };
}

function createCliEntry(name: string, ...args: string[]) {
  return { name, command: process.execPath, args: [CLI_PATH, ...args] };
}
