import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { getFreePort, startProgram } from '../../../../test/services.ts';

const GO_TEMPLATE = `{{ if .Tools }}<|im_start|>system
{{ json .Tools }}<|im_end|>
{{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}{{ if .ToolCalls }}<tool_call>
{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}
{{ end }}</tool_call>{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
`;

const JINJA_TEMPLATE = String.raw`
{%- if tools %}{{- '<|im_start|>system\n' + (tools | tojson) + '<|im_end|>\n' }}{%- endif %}
{%- for message in messages %}
  {{- '<|im_start|>' + message.role + '\n' + (message.content or '') }}
  {%- for call in message.tool_calls or [] %}
    {{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' }}
    {{- (call.function.arguments | tojson) + '}\n</tool_call>' }}
  {%- endfor %}
  {{- '<|im_end|>\n' }}
{%- endfor %}
{%- if add_generation_prompt %}{{- '<|im_start|>assistant\n' }}{%- endif %}`;

/** A call in the markup of both templates, split into tokens. */
export function createCallMarkup(name: string, args: object): string[] {
  const json = JSON.stringify(args);
  return [
    '<tool_call>',
    `\n{"name": "${name}", "arguments": `,
    json.slice(0, 7),
    `${json.slice(7)}}\n`,
    '</tool_call>',
  ];
}

/** Starts Ollama with only these models, until the test ends. Returns its origin. */
export async function startOllama(models: Record<string, Buffer>): Promise<string> {
  const port = await getFreePort();
  const url = `http://127.0.0.1:${port}`;
  const env = { HOME: createTemporaryDirectory(), OLLAMA_HOST: url, OLLAMA_NO_CLOUD: '1' };
  const server = await startProgram('ollama', ['serve'], port, env);
  // SIGKILL would leave its runner processes running.
  onTestFinished(() => server.kill('SIGTERM'));
  async function post(path: string, body: string | Uint8Array<ArrayBuffer>) {
    const response = await fetch(url + path, { method: 'POST', body });
    expect(response.ok, await response.text()).toBe(true);
  }
  for (const [model, file] of Object.entries(models)) {
    const digest = `sha256:${createHash('sha256').update(file).digest('hex')}`;
    await post(`/api/blobs/${digest}`, new Uint8Array(file));
    const parameters = { num_thread: 1, num_ctx: 16_384 };
    const files = { 'model.gguf': digest };
    await post(
      '/api/create',
      JSON.stringify({ model, files, template: GO_TEMPLATE, parameters, stream: false }),
    );
  }
  return url;
}

/** Starts llama.cpp's server with one model, named `tiny`, until the test ends. Returns its origin. */
export async function startLlamaCpp(model: Buffer, args: string[] = []): Promise<string> {
  const port = await getFreePort();
  const url = `http://127.0.0.1:${port}`;
  const home = createTemporaryDirectory();
  const [file, template] = [join(home, 'tiny.gguf'), join(home, 'chat.jinja')];
  writeFileSync(file, model);
  writeFileSync(template, JINJA_TEMPLATE);
  const settings = `--host 127.0.0.1 --port ${port} --alias tiny --threads 1 --parallel 1 --ctx-size 16384 --jinja`;
  const serverArgs = ['--model', file, '--chat-template-file', template, ...settings.split(' '), ...args];
  await startProgram('llama-server', serverArgs, port, { HOME: home, MKL_NUM_THREADS: '1' });
  await expect.poll(async () => (await fetch(`${url}/health`)).status, { timeout: 60_000 }).toBe(200);
  return url;
}
