import { UsageError } from '@mcpkit/wire';
import type { ChatConnection } from './chat-connection.ts';
import { compileToolGlobs, type ToolMatcher } from './tool-globs.ts';

/** Which tools are enabled. The latest matching rule applies, also to a tool that a server adds later. */
export class ToolSwitches {
  /** The connection without the disabled tools: it neither lists nor calls them. */
  readonly connection: ChatConnection;
  readonly #unfiltered: ChatConnection;
  readonly #rules: { matchesTool: ToolMatcher; isEnabled: boolean }[] = [];

  constructor(unfiltered: ChatConnection) {
    this.#unfiltered = unfiltered;
    this.connection = {
      ...unfiltered,
      listTools: async (options) =>
        (await unfiltered.listTools(options)).filter(({ name }) => this.#isEnabled(name)),
      callTool: async (name, args, options) => {
        if (!this.#isEnabled(name)) throw createDisabledError(name);
        return unfiltered.callTool(name, args, options);
      },
    };
  }

  /** Enables or disables the tools that match `globs`. `source` names the option or command in an error. */
  async setEnabled(globs: string[], isEnabled: boolean, options: { source: string; signal: AbortSignal }) {
    this.#rules.push({ matchesTool: await compileToolGlobs(this.#unfiltered, globs, options), isEnabled });
  }

  disableAll(): void {
    this.#rules.push({ matchesTool: () => true, isEnabled: false });
  }

  async listDisabledNames(signal: AbortSignal): Promise<string[]> {
    const tools = await this.#unfiltered.listTools({ signal });
    return tools.map(({ name }) => name).filter((name) => !this.#isEnabled(name));
  }

  /** Throws a `UsageError` if `name` is an existing tool that is disabled. */
  async assertNotDisabled(name: string, signal: AbortSignal): Promise<void> {
    if (this.#rules.length > 0 && (await this.listDisabledNames(signal)).includes(name))
      throw createDisabledError(name);
  }

  #isEnabled(name: string): boolean {
    return this.#rules.findLast(({ matchesTool }) => matchesTool(name))?.isEnabled ?? true;
  }
}

function createDisabledError(name: string): UsageError {
  return new UsageError(`The tool ${name} is disabled. "/enable ${name}" enables it.`);
}
