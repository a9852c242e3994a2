// Outbound HTTP, against services that redirect, drop, hang, echo, or sit behind TLS or a proxy.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createProxy } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { documentFile, jsonBody, object, openApi, startBareApi, string } from '../standins/rest-apis.mjs';
import { eventually, makeFolder, Profile, runProgram } from '../support/connector.mjs';

const KEY = 'plain/key+0123456789=';
const [api, other] = [await startBareApi(), await startBareApi()];
const profile = new Profile({ KEY });
const document = documentFile(
  openApi({ '/{what}': { get: { operationId: 'read' }, post: { operationId: 'write', requestBody: jsonBody(object({ a: string })) } } }),
);
const add = (name, url, more = [], options = {}) =>
  profile.run(['service', 'add', name, '--openapi', document, '--base-url', url, '--key-env', 'KEY', ...more], options);
await add('api', api.origin, ['--block', '/shut']);
const server = await profile.serve();
const client = server.client(await profile.createKey('app', 'api', '--access', 'full'));
const textOf = async (tool, what = 'x') => (await client.call(tool, { what })).content[0].text;
afterEach(() => {
  delete api.intercept;
  api.requests.length = 0;
});
after(() => Promise.all([server.stop(), api.stop(), other.stop()]));

async function listening(t, listener) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  t.after(() => listener.close().closeAllConnections());
  return listener.address().port;
}

test('a 307 within the origin is followed with body and key; other redirects are refused', async () => {
  const redirect = (status, location) => {
    api.intercept = ({ url }, response) => url === '/x' && response.writeHead(status, { location }).end('moved');
  };
  redirect(307, '/x/');
  await client.callJson('write', { what: 'x', a: 'b' });
  const { url, raw, headers } = api.requests.at(-1);
  assert.deepEqual([url, raw, headers.authorization], ['/x/', '{"a":"b"}', `Bearer ${KEY}`]);
  for (const [status, location, reason] of [
    [307, `${other.origin}/x`, /another origin/],
    [302, '/y', /may change the request/],
    [308, '/x', /circle/],
    [307, '/Shut/', /blocked path/],
  ]) {
    redirect(status, location);
    assert.match(await textOf('read'), reason);
  }
  assert.deepEqual(other.requests, []);
  assert.ok(api.requests.every((request) => !/y|shut/i.test(request.url)));
});

test('a write whose connection drops is not sent again, and is audited as unknown', async () => {
  await textOf('read');
  api.intercept = ({ method, socket }) => method === 'POST' && socket.destroy();
  assert.match(await textOf('write'), /unknown.*not sent again/);
  assert.equal(api.requests.filter(({ method }) => method === 'POST').length, 1);
  assert.equal((await profile.audit())[0].outcome, 'unknown');
});

test('a read on a connection that has gone stale is simply sent again, however often that happens', async () => {
  await textOf('read');
  for (let round = 0; round < 8; ++round) {
    api.intercept = ({ socket }) => delete api.intercept && socket.destroy();
    assert.equal(await textOf('read'), '{}');
  }
});

test('a folded header is one header', async () => {
  api.intercept = ({ socket }) => socket.end('HTTP/1.1 429 Busy\r\nRetry-After:\r\n 77\r\nConnection: close\r\n\r\n');
  assert.match(await textOf('read'), /77/);
});

test('fifty hanging calls do not hold up another, and a caller that leaves frees its connection', async () => {
  let open = 0;
  api.intercept = ({ url }, response) => url === '/slow' && ++open && response.on('close', () => --open);
  const leave = new AbortController();
  const slow = Array.from({ length: 50 }, () =>
    client.send('tools/call', { name: 'read', arguments: { what: 'slow' } }, {}, leave.signal).catch(() => {}),
  );
  await eventually(() => assert.equal(open, 50));
  assert.equal(await textOf('read'), '{}');
  leave.abort();
  await Promise.all(slow);
  await eventually(() => assert.equal(open, 0));
});

test('a service that drips its answer meets its deadline', async () => {
  await add('slow', api.origin, ['--timeout', '1s']);
  api.intercept = (request, response) => {
    const drip = setInterval(() => response.write(' '), 100);
    return response.on('close', () => clearInterval(drip));
  };
  assert.match((await profile.run(['call', 'slow', 'read', '{"what":"x"}'])).stderr, /within the limit of 1 s/);
});

test('the size limit counts decoded bytes', async () => {
  const answer = (bytes) => {
    api.intercept = (request, response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('a'.repeat(bytes)));
    return textOf('read');
  };
  assert.equal(JSON.parse(await answer(16 * 2 ** 20)).truncated, true);
  assert.match(await answer(16 * 2 ** 20 + 1), /limit of 16 MiB/);
});

test('an echoed key is masked in bodies, headers and errors', async () => {
  const forms = [KEY, KEY.replace('/', '\\/').replace('+', '\\u002B'), encodeURIComponent(KEY)];
  api.intercept = (request, response) => response.writeHead(200, { link: forms[2] }).end(`["${forms.join('","')}"]`);
  const { body, headers } = JSON.parse(await textOf('read'));
  assert.deepEqual([...body, headers.Link], Array(4).fill('[masked]'));
  api.intercept = (request, response) => response.writeHead(307, { location: `${other.origin}/${forms[2]}` }).end();
  assert.match(await textOf('read'), /\[masked\]/);
  assert.deepEqual(profile.filesHolding('0123456789'), []);
});

async function certificateFor(names) {
  const folder = makeFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const made = await runProgram('openssl', [
    ...'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2'.split(' '),
    ...['-subj', '/CN=Office CA', '-addext', `subjectAltName=${names}`, '-keyout', key, '-out', cert],
  ]);
  assert.equal(made.code, 0, made.stderr);
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

test('TLS is verified: an unknown issuer is named, an extra CA is trusted, another host is refused', async (t) => {
  const certificate = await certificateFor('IP:127.0.0.1');
  let requests = 0;
  const port = await listening(t, createTlsServer(certificate, (request, response) => response.end(`${++requests}`)));
  const read = (name) => profile.run(['call', name, 'read', '{"what":"x"}']);
  await add('tls', `https://127.0.0.1:${port}`);
  assert.match((await read('tls')).stderr, /issued by “CN ?= ?Office CA”/);
  await add('misnamed', `https://localhost:${port}`, ['--ca-file', certificate.file]);
  assert.match((await read('misnamed')).stderr, /for another host/);
  await profile.ok(['service', 'set', 'tls', '--ca-file', certificate.file]);
  assert.equal((await read('tls')).stdout, '1\n');
});

test('the system proxy is used, but never for this computer, and plain http gets no key', async (t) => {
  const certificate = await certificateFor('DNS:api.test');
  const port = await listening(t, createTlsServer(certificate, ({ headers }, response) => response.end(`${headers.authorization.length}`)));
  const asked = [];
  const proxy = createProxy((request, response) => asked.push(request.url) && response.end());
  proxy.on('connect', ({ url }, socket) => {
    asked.push(url);
    socket.on('error', () => {});
    if (url !== 'api.test:443') return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  const address = `http://127.0.0.1:${await listening(t, proxy)}`;
  const options = { env: { https_proxy: address, http_proxy: address } };
  const read = (name) => profile.run(['call', name, 'read', '{"what":"x"}'], options);
  assert.equal((await read('api')).code, 0);
  assert.match((await add('plain', 'http://api.test', [], options)).stderr, /plain http/);
  assert.deepEqual(asked, []);
  await profile.ok(['service', 'add', 'far', '--openapi', document, '--base-url', api.origin, '--ca-file', certificate.file]);
  await profile.ok(['service', 'set', 'far', '--base-url', 'https://api.test']);
  await profile.ok(['service', 'add-key', 'far', 'default', '--key-env', 'KEY']);
  assert.equal((await read('far')).stdout, `${KEY.length + 7}\n`);
  await profile.ok(['service', 'set', 'far', '--base-url', 'https://api.test:444']);
  await profile.ok(['service', 'rotate', 'far', '--key-env', 'KEY', '--untested']);
  assert.match((await read('far')).stderr, /proxy 127.0.0.1:\d+ refused/);
});
