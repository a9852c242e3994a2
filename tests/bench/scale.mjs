// How time and memory grow with the number of tools, the size of a result, and the number of services and keys.
import assert from 'node:assert/strict';
import { listen, sendJson } from '../standins/mcp-http.mjs';
import { documentFile, inQuery, openApi, string } from '../standins/rest-apis.mjs';
import { LEGACY, Profile } from '../support/connector.mjs';
import { medianOf, memoryMiBOf, printGrowth, recordsOf, timed, timeRequest, times } from '../support/measure.mjs';

const described = { ...string, description: 'What this argument selects, told at the usual length. '.repeat(2) };
const filters = times(6, (n) => `filter${n}`);
const apiOf = (count) =>
  documentFile(openApi(Object.fromEntries(times(count, (n) => [`/kind${n}`, { get: { operationId: `get${n}`, parameters: filters.map((name) => inQuery(name, described)) } }]))));
const remoteToolsOf = (count) =>
  times(count, (n) => ({ name: `get${n}`, annotations: { readOnlyHint: true }, inputSchema: { type: 'object', properties: Object.fromEntries(filters.map((name) => [name, described])) } }));

let remoteTools = [];
let restBody = Buffer.from(recordsOf(2000));
const upstream = await listen((request, response, body) => {
  upstream.requests.length = 0;
  if (request.url !== '/mcp') return response.writeHead(200, { 'content-type': 'application/json' }).end(restBody);
  if (body?.id === undefined) return response.writeHead(202).end();
  const greeting = { protocolVersion: LEGACY, capabilities: { tools: {} }, serverInfo: { name: 'bench', version: '1' } };
  const answer = { initialize: { result: greeting }, 'tools/list': { result: { tools: remoteTools } } }[body.method];
  sendJson(response, answer ? 200 : 400, { jsonrpc: '2.0', id: body.id, ...(answer ?? { error: { code: -32601, message: 'No such method' } }) });
});
const restSource = (count) => ['--openapi', apiOf(count), '--base-url', upstream.origin, '--mode', 'tools'];

/** Gives `measure` a key to one service from that source, and adds the connector's peak memory to its figures. */
async function withService(source, measure) {
  const profile = new Profile();
  await profile.ok(['service', 'add', 'one', ...source]);
  const key = await profile.createKey('bench', 'one');
  const server = await profile.serve();
  const figures = { ...(await measure({ url: server.url, key })), 'peak memory, MiB': memoryMiBOf(server.child) };
  await server.stop();
  return figures;
}

async function measureListing(count, target) {
  const list = () => timeRequest(target, 'tools/list', {}, ({ tools }) => assert.equal(tools.length, count));
  return { 'first tools/list, ms': await list(), 'later ones, ms': await medianOf(30, list) };
}
await printGrowth('tools of a REST API', 100, (count) => withService(restSource(count), (target) => measureListing(count, target)));
await printGrowth('tools of a remote server', 100, (count) => {
  remoteTools = remoteToolsOf(count);
  return withService(['--mcp', upstream.url], (target) => measureListing(count, target));
});

const callFirst = (target, check = () => {}) =>
  timeRequest(target, 'tools/call', { name: 'get0', arguments: {} }, ({ isError, content }) => (assert.ok(!isError), check(content[0].text)));
await printGrowth('MB in a REST result, cut to 64 KiB', 1, (megabytes) => {
  restBody = Buffer.from(recordsOf(megabytes * 1e6));
  return withService(restSource(1), async (target) => ({
    'call, ms': await medianOf(15, () => callFirst(target, (text) => assert.ok(JSON.parse(text).truncated))),
  }));
});

restBody = Buffer.from(recordsOf(2000));
await printGrowth('services, each with 20 tools and 10 keys', 5, async (count) => {
  const profile = new Profile({ SERVICE_KEY: 'bench-service-key' });
  const keys = [];
  for (let service = 0; service < count; service++) {
    await profile.ok(['service', 'add', `s${service}`, ...restSource(20), '--key-env', 'SERVICE_KEY']);
    for (let n = 0; n < 10; n++) keys.push(await profile.createKey(`k${service}-${n}`, `s${service}`));
  }
  let server;
  const figures = { 'aik serve, until it listens, ms': await timed(async () => (server = await profile.serve())) };
  const callWith = (round) => callFirst({ url: server.url, key: keys[round % keys.length] });
  await medianOf(1000, callWith);
  figures['call, with each key in turn, ms'] = await medianOf(2000, callWith);
  figures['call after a change of settings, ms'] = await medianOf(9, async (round) => {
    await profile.ok(['key', 'set', 'k0-0', '--budget', String(1000 + round)]);
    return callWith(1);
  });
  figures['peak memory, MiB'] = memoryMiBOf(server.child);
  for (const command of [
    '--version', 'status', 'config list', 'config set retention-days 9#', 'service list', 'service set s1 --timeout 9#s', 'service test s1',
    'key list', 'key create new# --service s1', 'key rotate new#', 'key revoke new#', 'tools s1', 'call s1 get0',
    'audit list', 'audit summary', 'audit export --format csv', 'connect generic --service s1 --print', 'doctor s1', 'doctor',
  ]) {
    const run = (round) => timed(() => profile.ok(command.replace('#', round).split(' ')));
    figures[`aik ${command.replace(/ (\S*#|--|s1|retention).*/, '')}${command === 'doctor' ? ', all services' : ''}, ms`] = await medianOf(7, run);
  }
  await server.stop();
  return figures;
});
await upstream.stop();
