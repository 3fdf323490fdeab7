import { type ConfigEntry, loadConfig, maskEntry, type ServerEntry } from '@mcpkit/client';
import { defineCommand, SERVER_OPTIONS } from '../arguments/options.ts';
import { collapseWhitespace } from '../terminal/columns.ts';
import { printNotice, writeJson, writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: { config: SERVER_OPTIONS.config, json: SERVER_OPTIONS.json },
  examples: ['servers', 'servers -c .vscode/mcp.json'],
  async run({ options }) {
    const config = await loadConfig({ path: options.config });
    const servers = config?.entries.map((entry) => summarizeEntry(entry, config.path)) ?? [];
    if (!config)
      printNotice('No config file was found, so commands use the stock server. --config names a file.');
    else printNotice(servers.length > 0 ? `Using ${config.path}` : `${config.path} has no servers.`, 'dim');
    if (options.json) writeJson(servers);
    else writeLines(servers.map(formatServer).join('\n'));
  },
});

function summarizeEntry({ name, line, disabled, written, error }: ConfigEntry, file: string) {
  const status = disabled ? 'disabled' : error ? 'broken' : 'enabled';
  return { name, file, line, status, entry: written && maskEntry(written), error: error?.message };
}

function formatServer({ name, file, line, status, entry, error }: ReturnType<typeof summarizeEntry>): string {
  const heading = `${name}  ${file}:${line}${status === 'enabled' ? '' : `  (${status})`}`;
  const details = [...(entry ? formatEntryLines(entry) : []), ...(error ? [error] : [])];
  return [collapseWhitespace(heading), ...details.map((detail) => `  ${collapseWhitespace(detail)}`)].join(
    '\n',
  );
}

function formatEntryLines(entry: ServerEntry): string[] {
  if ('url' in entry)
    return [
      entry.url,
      ...Object.entries(entry.headers ?? {}).map(([name, value]) => `header ${name}: ${value}`),
    ];
  const argv = [entry.command, ...(entry.args ?? [])];
  return [
    argv.map((arg) => (/\s|^$/.test(arg) ? JSON.stringify(arg) : arg)).join(' '),
    ...(entry.cwd ? [`cwd ${entry.cwd}`] : []),
    ...Object.entries(entry.env ?? {}).map(([name, value]) => `env ${name}=${value}`),
  ];
}
