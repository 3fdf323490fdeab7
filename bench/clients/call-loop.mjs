// One benchmark subject, connected to a bare server. Each IPC message `{ calls, inFlight }` runs one round of calls.
const [subjectName, target, revision] = process.argv.slice(2);
const isUrl = target.startsWith('http:');
const stdioTarget = { command: process.execPath, args: [target] };

const connectors = {
  async mcpkit() {
    const { connect } = await import('@mcpkit/client');
    const server = await connect(isUrl ? target : stdioTarget);
    return { negotiatedRevision: server.revision, callAdd: (args) => server.callTool('add', args) };
  },
  async 'SDK 2'() {
    const { Client, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
    const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
    const client = new Client({ name: 'bench', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(
      isUrl ? new StreamableHTTPClientTransport(new URL(target)) : new StdioClientTransport(stdioTarget),
    );
    return {
      negotiatedRevision: client.getNegotiatedProtocolVersion(),
      callAdd: (args) => client.callTool({ name: 'add', arguments: args }),
    };
  },
};

const { negotiatedRevision, callAdd } = await connectors[subjectName]();
if (negotiatedRevision !== revision)
  throw new Error(`${subjectName} negotiated ${negotiatedRevision}; expected ${revision}.`);

process.on('disconnect', () => process.exit());
process.on('message', async ({ calls, inFlight }) => {
  let nextIndex = 0;
  const runWorker = async () => {
    while (nextIndex < calls) {
      const a = nextIndex++;
      const { content } = await callAdd({ a, b: 40 });
      if (content[0].text !== String(a + 40))
        throw new Error(`${subjectName} returned "${content[0].text}" for ${a} + 40.`);
    }
  };
  await Promise.all(Array.from({ length: inFlight }, runWorker));
  process.send('done');
});
process.send('ready');
