import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { expect } from 'vitest';
import { startHttpServer } from '../../../test/http.ts';

type Responder = (response: ServerResponse) => void;

/** Starts a loopback server that uses `responders` in order, repeating the last, and records its requests. */
export async function startMockApi(...responders: Responder[]) {
  const requests: { url?: string; headers: IncomingHttpHeaders; body: string; receivedAtMs: number }[] = [];
  const baseUrl = await startHttpServer((body, response, { url, headers }) => {
    requests.push({ url, headers, body, receivedAtMs: performance.now() });
    (responders[requests.length - 1] ?? responders.at(-1))?.(response);
  });
  return { requests, baseUrl };
}

/** The body that `createProvider` posts for `request`. */
export async function getRequestBody(createProvider, request) {
  const { baseUrl, requests } = await startMockApi(respondWithJson(400, {}));
  const events = createProvider({ baseUrl, model: 'm', apiKey: '' }).generate(request);
  await expect(Array.fromAsync(events)).rejects.toThrow('HTTP 400');
  return JSON.parse(requests[0].body);
}

export const EVENT_STREAM = { 'content-type': 'text/event-stream' };
export const formatEvents = (...events: unknown[]) =>
  events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join('');

export const respondWithEvents =
  (...events: unknown[]): Responder =>
  (response) =>
    response.writeHead(200, EVENT_STREAM).end(formatEvents(...events));

export const respondWithJson =
  (status: number, body: unknown, headers = {}): Responder =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));

/** One chunk of a chat completion. */
export const createChunk = (delta: object, finish_reason: string | null = null) => ({
  choices: [{ delta, finish_reason }],
});
