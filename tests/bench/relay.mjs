// What the relay adds to a call, with key check, policy and audit: the same calls go to a minimal MCP server
// straight and through the connector.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen, textResult } from '../standins/mcp-http.mjs';
import { LEGACY } from '../support/connector.mjs';
import { relayProfile } from '../support/relay.mjs';

const results = {
  initialize: () => ({ protocolVersion: LEGACY, capabilities: { tools: {} }, serverInfo: { name: 'bench', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'get', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] }),
  'tools/call': ({ arguments: { size } }) => textResult('x'.repeat(size)),
};
const upstream = await listen((_, response, body) => {
  upstream.requests.length = 0;
  if (body?.id === undefined) return response.writeHead(202).end();
  const message = JSON.stringify({ jsonrpc: '2.0', id: body.id, result: results[body.method](body.params) });
  const asEvents = body.params.arguments?.asEvents;
  response.setHeader('content-type', asEvents ? 'text/event-stream' : 'application/json');
  response.end(asEvents ? `data: ${message}\n\n` : message);
});
const { profile, read } = await relayProfile(['--mcp', upstream.url], 'bench-service-key');
const server = await profile.serve();
const agent = new Agent({ keepAlive: true });
const processFile = (name) => readFileSync(`/proc/${server.child.pid}/${name}`, 'utf8');
const cpuMs = () => processFile('schedstat').split(' ')[0] / 1e6;

async function timeCall(url, args) {
  const headers = { authorization: `Bearer ${read}`, 'content-type': 'application/json', 'mcp-protocol-version': LEGACY };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'get', arguments: args } });
  const start = performance.now();
  const reply = await text(await new Promise((resolve) => request(url, { method: 'POST', agent, headers }, resolve).end(body)));
  const elapsed = performance.now() - start;
  assert.equal(JSON.parse(reply.replace(/^data: /, '')).result.content[0].text.length, args.size);
  return elapsed;
}

async function medianCall(url, args, count) {
  const times = [];
  for (let round = 0; round < count; round++) times.push(await timeCall(url, args));
  return times.sort((a, b) => a - b)[count >> 1];
}

const row = (name, cells) => console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(22)).join(''));
row('result', ['straight, median ms', 'relayed, median ms', "connector's CPU, ms"]);
await medianCall(server.url, { size: 1 }, 2000);
for (const [label, size, count] of [['2 KB', 2000, 3000], ['1 MB', 1e6, 50], ['10 MB', 1e7, 7]]) {
  for (const asEvents of [false, true]) {
    const straight = await medianCall(upstream.url, { size, asEvents }, count);
    const cpuBefore = cpuMs();
    const relayed = await medianCall(server.url, { size, asEvents }, count);
    row(`${label}, ${asEvents ? 'SSE' : 'JSON'}`, [straight, relayed, (cpuMs() - cpuBefore) / count].map((ms) => ms.toFixed(3)));
  }
}
console.log(`Peak memory of the connector: ${Math.round(processFile('status').match(/VmHWM:\s*(\d+)/)[1] / 1024)} MiB`);
agent.destroy();
await Promise.all([server.stop(), upstream.stop()]);
