// Each kind of remote service meets each kind of bad upstream, and the limits on what comes from there.
import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { after, afterEach, test } from 'node:test';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { sendJson, textResult } from '../standins/mcp-http.mjs';
import { documentFile } from '../standins/rest-apis.mjs';
import { eventually } from '../support/connector.mjs';
import { answerCalls, assertPeakBelow, lengthOf, MiB, remoteServices, restDocument } from '../support/faults.mjs';

const { profile, all, rest, relay, site, stop } = await remoteServices();
const server = await profile.serve();
after(() => Promise.all([server.stop(), stop()]));
afterEach(() => all.forEach(({ upstream }) => delete upstream.intercept));

const json = { 'content-type': 'application/json' };
const eventStream = { 'content-type': 'text/event-stream' };
const setTimeouts = (span) => Promise.all(all.map(({ name }) => profile.ok(['service', 'set', name, '--timeout', span])));
const pour = (response, piece) => Readable.from((function* () { for (;;) yield piece; })()).pipe(response);
/** A reply of that service that holds `value`, which is JSON text. */
const carrying = (service, body, value) =>
  service === relay ? `{"jsonrpc":"2.0","id":${JSON.stringify(body.id)},"result":{"content":[{"type":"text","text":"","x":${value}}]}}` : `{"goals":[${value}]}`;

/** The text of the reply, which must be valid UTF-8 and JSON whatever the upstream did. */
async function replyTo(service, answer) {
  answerCalls(service, answer);
  const response = await fetch(server.url, {
    method: 'POST',
    headers: { authorization: `Bearer ${service.key}`, ...json },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: service.read }),
  });
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await response.arrayBuffer());
  const last = response.headers.get('content-type') === eventStream['content-type'] ? text.slice(text.lastIndexOf('data: ') + 6) : text;
  assert.equal(JSON.parse(last).id, 1);
  delete service.upstream.intercept;
  assert.ok(!(await server.client(service.key).result('tools/call', service.read)).isError, `${service.name} recovers`);
  return last;
}

/** The call fails with those words, and the connector lets go of the upstream's connection. */
async function assertFails(service, words, answer) {
  let open = 0;
  const text = await replyTo(service, (response, ...more) => (++open, response.on('close', () => --open), answer(response, ...more)));
  assert.match(text.slice(0, 2000), words, service.name);
  assert.match(text, /"isError":true/, service.name);
  await eventually(() => assert.equal(open, 0, service.name));
}
const assertAllFail = (words, answer) => Promise.all(all.map((service) => assertFails(service, words, answer)));

test('a reset, a reply that is cut short, and one that is not HTTP', async () => {
  await assertAllFail(/connection/i, ({ socket }) => socket.resetAndDestroy());
  await assertAllFail(/connection/i, (response) => response.writeHead(200, { ...json, 'content-length': 99 }).write('{"a', () => response.destroy()));
  await assertAllFail(/\w/, ({ socket }) => socket.end('\0\x01 no HTTP\r\n\r\n'));
});

test('invalid UTF-8 never reaches the AI app', async () => {
  for (const service of all)
    for (const status of [200, 500])
      await replyTo(service, (response, body) => response.writeHead(status, json).end(Buffer.from(carrying(service, body, '"a\xff\xc3(\xed\xa0\x80"'), 'latin1')));
});

test('deep nesting and numbers out of range harm neither the connector nor the command line', async () => {
  for (const service of all) {
    for (const value of ['['.repeat(100000) + ']'.repeat(100000), '1e400']) {
      for (const status of [200, 500]) {
        const answer = (response, body) => response.writeHead(status, json).end(carrying(service, body, value));
        await replyTo(service, answer);
        answerCalls(service, answer);
        const { code, stderr } = await profile.run(['call', service.name, service.read.name, JSON.stringify(service.read.arguments)]);
        assert.ok(code === 0 || code === 1, `${service.name}: ${stderr}`);
      }
    }
  }
});

test('an endless body, endless headers and a gzip bomb of 4 GiB end at a limit', async () => {
  const megabyte = deflateRawSync(Buffer.alloc(MiB, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const bomb = Buffer.concat([gzipSync('').subarray(0, 10), ...Array(4096).fill(megabyte)]);
  for (const service of all) {
    await assertFails(service, /limit of 16 MiB/, (response) => pour(response.writeHead(200, json), Buffer.alloc(MiB, ' ')));
    await assertFails(service, /limit of 16 MiB/, (response) => response.writeHead(200, { ...json, 'content-encoding': 'gzip' }).end(bomb));
    await assertFails(service, /\w/, ({ socket }) => socket.write('HTTP/1.1 200 OK\r\n', () => pour(socket, `x: ${'y'.repeat(8000)}\r\n`)));
  }
  await assertFails(relay, /limit of 16 MiB/, (response) => pour(response.writeHead(200, eventStream), `data: ${'x'.repeat(8000)}\n`));
  assertPeakBelow(server, 200);
});

test('endless pages of tools end, each with a new cursor', async () => {
  let pages = 0;
  relay.upstream.intercept = (request, response, body) =>
    body?.method === 'tools/list' && (sendJson(response, 200, { jsonrpc: '2.0', id: body.id, result: { tools: [], nextCursor: `${++pages}` } }), true);
  const { code, stderr } = await profile.run(['service', 'test', 'relay']);
  assert.equal(code, 1);
  assert.match(stderr, /page/);
  assert.ok(pages > 1);
});

test('a relayed reply may have 16 MiB and not a byte more', async () => {
  const sized = (bytes) => (response, { id }) => response.writeHead(200, json).end(JSON.stringify({ jsonrpc: '2.0', id, result: textResult('fits') }).padEnd(bytes));
  assert.match(await replyTo(relay, sized(16 * MiB)), /fits/);
  await assertFails(relay, /limit of 16 MiB/, sized(16 * MiB + 1));
});

test('a REST result of 64 KiB is whole, and one byte more is cut and marked', async () => {
  const resultOf = async (bytes) => JSON.parse(await replyTo(rest, (response) => sendJson(response, 200, ['x'.repeat(bytes - 4)]))).result;
  assert.equal((await resultOf(64 * 1024)).content[0].text.length, 64 * 1024);
  const cut = await resultOf(64 * 1024 + 1);
  assert.ok(!cut.isError && JSON.parse(cut.content[0].text).truncated);
});

test('an OpenAPI document may have 32 MiB and not a byte more, and cannot nest or multiply without end', async () => {
  const add = (name, location) => profile.run(['service', 'add', name, '--openapi', location, '--base-url', rest.upstream.origin]);
  const served = (text) => {
    site.upstream.intercept = (request, response) => response.writeHead(200, json).end(text);
    return `${site.upstream.origin}/openapi.json`;
  };
  const document = JSON.stringify(restDocument());
  // Reading the largest takes many seconds in a build that is not optimised.
  assert.match((await add('largest', served(document.padEnd(lengthOf(MiB, 32 * MiB))))).stderr, /offered as tools: 2/);
  assert.match((await add('over', served(document.padEnd(32 * MiB + 1)))).stderr, /32 MiB/);

  const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`);
  for (const [text, cause] of [
    [`openapi: 3.1.0\na0: &a0 x\n${levels.join('')}paths: *a30\n`, /alias/i],
    [`{"openapi":"3.1.0","paths":${'['.repeat(100000)}${']'.repeat(100000)}}`, /nest|deep/],
    [`openapi: 3.1.0\npaths: ${'['.repeat(100000)}${']'.repeat(100000)}\n`, /nest|deep/],
  ]) {
    const { code, stderr } = await add('bad', documentFile(text));
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
});

test('an upstream that hangs, drips or only keeps its stream alive meets the time limit', async () => {
  await setTimeouts('2s');
  const dripping = (headers, piece) => (response) => {
    response.writeHead(200, headers);
    const drip = setInterval(() => response.write(piece), 50);
    response.on('close', () => clearInterval(drip));
  };
  await assertAllFail(/limit of 2 s/, () => {});
  await Promise.all(all.map((service) => assertFails(service, /limit of 2 s/, service === relay ? dripping(eventStream, ': alive\n\n') : dripping(json, ' '))));
});
