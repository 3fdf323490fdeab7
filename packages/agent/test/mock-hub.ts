import { createHash } from 'node:crypto';
import { startHttpServer } from '../../../test/http.ts';

/**
 * A loopback hub with the repository `acme/tiny-GGUF`, which redirects each download to a CDN on another origin.
 * Each of `handlers` replaces the CDN's response to one request, in order.
 */
export async function startMockHub(files, ...handlers) {
  const hubRequests = [];
  const cdnRequests = [];
  const cdnUrl = await startHttpServer((_body, response, { url, headers }) => {
    cdnRequests.push({ range: headers.range, authorization: headers.authorization });
    const content = Buffer.from(files[url.slice(1)]);
    if (handlers.length > 0) return handlers.shift()(response, content);
    const offset = Number(/^bytes=(\d+)-$/.exec(headers.range)?.[1] ?? 0);
    response.writeHead(headers.range ? 206 : 200).end(content.subarray(offset));
  });
  const entries = Object.entries(files).map(([path, content]) => {
    const size = Buffer.byteLength(content);
    return {
      type: 'file',
      path,
      size,
      lfs: { oid: createHash('sha256').update(content).digest('hex'), size },
    };
  });
  const url = await startHttpServer((_body, response, request) => {
    hubRequests.push({ url: request.url, authorization: request.headers.authorization });
    if (request.url === '/api/models/acme/tiny-GGUF/tree/main?recursive=true')
      return response.end(JSON.stringify([{ type: 'directory', path: 'extra', size: 0 }, ...entries]));
    const path = /^\/acme\/tiny-GGUF\/resolve\/main\/(.+)/.exec(request.url)?.[1];
    response.writeHead(path ? 302 : 401, path ? { location: `${cdnUrl}/${path}` } : {}).end();
  });
  return { url, hubRequests, cdnRequests };
}
