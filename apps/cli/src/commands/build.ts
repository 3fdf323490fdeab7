import { buildExecutable } from '@mcpkit/dev';
import { defineCommand } from '../arguments/options.ts';
import { runInterruptibly } from '../terminal/interrupt.ts';
import { printNotice, writeLines } from '../terminal/output.ts';

export default defineCommand({
  options: {
    out: {
      short: 'o',
      valueName: 'OUT',
      summary: "The executable to write (the file's name, without its extension)",
    },
    target: {
      valueName: 'SYSTEM',
      summary: 'Such as linux-arm64, darwin-arm64 or windows-x64 (this system)',
    },
  },
  examples: ['build weather.ts -o weather', 'build stock --target darwin-arm64'],
  async run({ options, operands: [file = ''] }) {
    const { path, bytes, tools } = await runInterruptibly((signal) =>
      buildExecutable(file, { ...options, signal, onStatus: printNotice }).finally(() =>
        signal.throwIfAborted(),
      ),
    );
    const verification = tools
      ? `It starts, and lists its tools: ${tools.join(', ') || 'none'}`
      : 'It is for another system, so it was not started.';
    writeLines(`Built ${path} (${Math.round(bytes / 1e6)} MB). ${verification}`);
  },
});
