import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const TOKEN_COUNTS = { prompt_eval_count: 120, eval_count: 7 };
const formatChunk = (content, done) =>
  `${JSON.stringify({ message: { role: 'assistant', content }, done, ...TOKEN_COUNTS })}\n`;

/**
 * A loopback Ollama that responds with `decisions` in order, and with an error after the last. `{ unfinished: text }`
 * starts a reply and never ends it. A decision's `thinking` precedes it. It has every model but `absent`, and only
 * `vision` takes images.
 */
export async function startMockOllama(...decisions) {
  const chatRequests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    if (body.model === 'absent') return response.writeHead(404).end(`{"error":"model 'absent' not found"}`);
    if (request.url === '/api/show' && body.model === 'vision')
      return response.end('{"capabilities":["vision"]}');
    if (request.url !== '/api/chat') return response.end('{}');
    chatRequests.push(body);
    if (decisions.length === 0) return response.writeHead(500).end('{"error":"out of memory"}');
    const nextDecision = decisions.shift();
    const { thinking, ...fields } = nextDecision;
    const decision = thinking ? fields : nextDecision;
    if (thinking) response.write(`${JSON.stringify({ message: { role: 'assistant', thinking } })}\n`);
    if (decision.unfinished) return response.write(formatChunk(`{"reply": "${decision.unfinished}`, false));
    for (const chunk of JSON.stringify(decision).match(/.{1,7}/g)) response.write(formatChunk(chunk, false));
    response.end(formatChunk('', true));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { chats: chatRequests, stop, env: { OLLAMA_HOST: `127.0.0.1:${server.address().port}` } };
}
