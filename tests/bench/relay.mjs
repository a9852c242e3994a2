// What the relay adds to a call, with key check, policy and audit: the same calls go to a minimal MCP server
// straight and through the connector.
import assert from 'node:assert/strict';
import { listen, textResult } from '../standins/mcp-http.mjs';
import { LEGACY } from '../support/connector.mjs';
import { liveThreadsCpuMsOf, medianOf, memoryMiBOf, printRow, recordsOf, timeRequest } from '../support/measure.mjs';
import { relayProfile } from '../support/relay.mjs';

const sizes = [['2 KB', 2000, 3000], ['1 MB', 1e6, 50], ['10 MB', 1e7, 9]];
const texts = new Map(sizes.map(([, size]) => [size, recordsOf(size)]));
const encoded = new Map([...texts].map(([size, text]) => [size, Buffer.from(JSON.stringify(textResult(text)))]));
const results = {
  initialize: () => JSON.stringify({ protocolVersion: LEGACY, capabilities: { tools: {} }, serverInfo: { name: 'bench', version: '1' } }),
  'tools/list': () => JSON.stringify({ tools: [{ name: 'get', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] }),
  'tools/call': ({ arguments: { size } }) => encoded.get(size),
};
const upstream = await listen((_, response, body) => {
  upstream.requests.length = 0;
  if (body?.id === undefined) return response.writeHead(202).end();
  const asEvents = body.params.arguments?.asEvents;
  response.setHeader('content-type', asEvents ? 'text/event-stream' : 'application/json');
  response.write(`${asEvents ? 'data: ' : ''}{"jsonrpc":"2.0","id":${JSON.stringify(body.id)},"result":`);
  response.write(results[body.method](body.params));
  response.end(asEvents ? '}\n\n' : '}');
});
const { profile, read } = await relayProfile(['--mcp', upstream.url], 'bench-service-key');
const server = await profile.serve();

const medianCall = (url, args, count) =>
  medianOf(count, () =>
    timeRequest({ url, key: read }, 'tools/call', { name: 'get', arguments: args }, ({ content }) => assert.ok(content[0].text === texts.get(args.size))));

printRow('result', 'straight, ms', 'relayed, ms', 'our CPU, ms', 'our peak, MiB');
await medianCall(server.url, { size: 2000 }, 2000);
for (const [label, size, count] of sizes) {
  for (const asEvents of [false, true]) {
    const straight = await medianCall(upstream.url, { size, asEvents }, count);
    const cpuBefore = liveThreadsCpuMsOf(server.child);
    const relayed = await medianCall(server.url, { size, asEvents }, count);
    const cpu = (liveThreadsCpuMsOf(server.child) - cpuBefore) / count;
    printRow(`${label}, ${asEvents ? 'SSE' : 'JSON'}`, straight, relayed, cpu, memoryMiBOf(server.child));
  }
}
await Promise.all([server.stop(), upstream.stop()]);
