// The causes between the connector and a service, each produced for real on loopback.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { createServer as createTlsServer } from 'node:tls';
import { listen, sendJson } from '../standins/mcp-http.mjs';
import { startUpstream, UPSTREAM_KEY } from '../standins/mcp-upstream.mjs';
import { User } from '../support/aiApps.mjs';
import { eventually, freePort, makeFolder } from '../support/connector.mjs';
import { assertCause, examine, localResolver, statusesOf } from '../support/doctor.mjs';

const user = await User.serving({ after }, { ...localResolver, KEY: UPSTREAM_KEY });
const upstream = await startUpstream('legacy');
after(() => upstream.stop());

let services = 0;
async function addService(...source) {
  const name = `service${++services}`;
  await user.ok(['service', 'add', name, ...source, '--key-env', 'KEY']);
  return name;
}
const examineAt = async (url, options = [], env = {}) => examine(user, await addService('--mcp', url, ...options), env);

const pki = makeFolder();
const caFile = join(pki, 'ca.pem');
const openssl = (command, ...more) => execFileSync('openssl', [...command.split(' '), ...more], { cwd: pki, stdio: 'pipe' });
const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes';
openssl(`req -x509 ${newKey} -keyout ca.key -out ca.pem -subj`, '/CN=Doctor Test CA');

/** The upstream's address behind TLS, with a certificate of the test CA. One for 0 days has expired. */
async function secured(t, host, days = 1) {
  openssl(`req ${newKey} -keyout leaf.key -out leaf.csr -subj /CN=${host} -addext subjectAltName=DNS:${host}`);
  const cert = openssl(`x509 -req -in leaf.csr -CA ca.pem -CAkey ca.key -copy_extensions copy -days ${days}`);
  const server = createTlsServer({ key: readFileSync(join(pki, 'leaf.key')), cert }, (socket) => {
    const inner = connect(upstream.port, '127.0.0.1');
    socket.on('error', () => inner.destroy()).pipe(inner.on('error', () => socket.destroy())).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return `https://known.test:${server.address().port}/mcp`;
}

async function startProxy(t, ...settings) {
  const port = await freePort();
  const config = join(makeFolder(), 'tinyproxy.conf');
  writeFileSync(config, [`Port ${port}`, 'Listen 127.0.0.1', 'Timeout 60', ...settings, ''].join('\n'));
  const proxy = spawn('tinyproxy', ['-d', '-c', config], { env: { ...process.env, ...localResolver }, stdio: 'ignore' });
  t.after(() => proxy.kill('SIGKILL'));
  await eventually(() => once(connect(port, '127.0.0.1').end(), 'close'));
  return { https_proxy: `http://127.0.0.1:${port}` };
}

test('a healthy service passes every link, with timings, and no tool is called', async (t) => {
  const checks = await examineAt(await secured(t, 'known.test'), ['--ca-file', caFile]);
  assert.deepEqual(Object.entries(statusesOf(checks)).map((pair) => pair.join(' ')), [
    'config skipped', 'launcher skipped', 'port ok', 'access-key skipped', 'audit ok', 'keychain ok', 'dns ok',
    'proxy skipped', 'tcp ok', 'tls ok', 'http ok', 'service-key ok', 'handshake ok', 'tools ok',
  ]);
  for (const id of ['dns', 'tcp', 'tls', 'http', 'handshake'])
    assert.equal(typeof checks.find((check) => check.id === id).durationMs, 'number', id);
  assert.match(checks.at(-1).summary, /: 6\./);
  assert.deepEqual(upstream.received('tools/call'), []);
});

test('name, connection and certificate', async (t) => {
  assertCause(await examineAt('https://nowhere.test/mcp'), 'dns', 'name_not_resolved');
  const refused = await examineAt(`https://known.test:${await freePort()}/mcp`);
  assertCause(refused, 'tcp', 'connection_refused');
  assert.deepEqual([statusesOf(refused).dns, statusesOf(refused).tls], ['ok', 'skipped']);
  assertCause(await examineAt(`https://known.test:${upstream.port}/mcp`), 'tls', 'tls_failed');
  const untrusted = assertCause(await examineAt(await secured(t, 'known.test')), 'tls', 'certificate_untrusted');
  assert.match(untrusted.summary, /Doctor Test CA/);
  assertCause(await examineAt(await secured(t, 'known.test', 0), ['--ca-file', caFile]), 'tls', 'certificate_expired');
  assertCause(await examineAt(await secured(t, 'other.test'), ['--ca-file', caFile]), 'tls', 'certificate_wrong_host');
});

test('a proxy that lets through, refuses, or is not there', async (t) => {
  const service = await addService('--mcp', await secured(t, 'known.test'), '--ca-file', caFile);
  assertCause(await examine(user, service, await startProxy(t, 'ConnectPort 1')), 'proxy', 'proxy_refused');
  assertCause(await examine(user, service, await startProxy(t, 'BasicAuth user password')), 'proxy', 'proxy_refused');
  assertCause(await examine(user, service, { https_proxy: `http://127.0.0.1:${await freePort()}` }), 'proxy', 'proxy_unreachable');
  const { proxy, tools } = statusesOf(await examine(user, service, await startProxy(t)));
  assert.deepEqual([proxy, tools], ['ok', 'ok']);
});

test('what a service can answer, as an MCP server and as a REST API', async (t) => {
  let answer;
  const service = await listen((request, response) => answer(request, response));
  t.after(() => service.stop());
  const document = { openapi: '3.0.0', info: { title: 'x', version: '1' }, paths: { '/me': { get: { operationId: 'me', responses: {} } } } };
  const spec = join(makeFolder({ 'api.json': JSON.stringify(document) }), 'api.json');
  for (const [id, code, respond] of [
    ['service-key', 'key_rejected', (request, response) => sendJson(response, 401, { error: request.headers.authorization })],
    ['service-key', 'scope_missing', (_, response) => sendJson(response, 403, { missing_scopes: ['docs:read'] })],
    ['http', 'rate_limited', (_, response) => sendJson(response, 429, {}, { 'retry-after': '3600' })],
    ['http', 'service_failed', (_, response) => sendJson(response, 503, {})],
    ['http', 'wrong_path', (_, response) => sendJson(response, 404, {})],
    ['http', 'web_page', (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<html>Sign in')],
    ['http', 'redirect_elsewhere', (_, response) => response.writeHead(307, { location: upstream.url }).end()],
    ['http', 'connection_lost', (request) => request.socket.destroy()],
  ]) {
    answer = respond;
    for (const source of [['--mcp', service.url], ['--openapi', spec, '--base-url', service.origin]]) {
      const checks = await examine(user, await addService(...source));
      assertCause(checks, id, code);
      assert.ok(!JSON.stringify(checks).includes(UPSTREAM_KEY));
    }
  }
  answer = (_, response) => sendJson(response, 200, { hello: 'world' });
  assertCause(await examineAt(service.url), 'handshake', 'mcp_handshake_failed');
});

test('however often it runs, the doctor leaves most of a 10-a-minute quota, and still sees an outage', async () => {
  const metered = await startUpstream('legacy');
  const service = await addService('--mcp', metered.url);
  metered.requests.length = 0;
  const runs = [];
  for (let run = 0; run < 5; ++run) runs.push(await examine(user, service));
  assert.ok(metered.requests.length <= 6, `${metered.requests.length} requests`);
  assert.deepEqual([runs[0].at(-1).code, runs[4].at(-1).code, statusesOf(runs[4]).tcp], ['ok', 'probe_spared', 'ok']);
  await metered.stop();
  assertCause(await examine(user, service), 'tcp', 'connection_refused');
});

test('a failure that only the running connector has is told from real traffic', async () => {
  const name = 'onlyhere';
  const env = { ONLY_IN_THIS_SHELL: UPSTREAM_KEY };
  await user.ok(['service', 'add', name, '--mcp', upstream.url, '--key-env', 'ONLY_IN_THIS_SHELL'], { env });
  await user.server.client(await user.createKey(name, name)).send('tools/call', { name: 'echo', arguments: {} });
  assertCause(await examine(user, name, env), 'http', 'last_call_failed', 'warning');
});

test('a service that hangs is reported, at the link where it hangs', async (t) => {
  const alone = await User.serving(t);
  const port = await freePort();
  await alone.ok(['service', 'add', 'plain', '--mcp', `http://127.0.0.1:${port}/mcp`]);
  await alone.ok(['service', 'add', 'secure', '--mcp', `https://127.0.0.1:${port}/mcp`]);
  const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(port, '127.0.0.1');
  t.after(() => silent.close());
  const checks = await examine(alone);
  assertCause(checks.filter((check) => check.service === 'plain'), 'http', 'timeout');
  assertCause(checks.filter((check) => check.service === 'secure'), 'tls', 'timeout');
});
