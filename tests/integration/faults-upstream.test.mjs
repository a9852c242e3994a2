// Each kind of remote service meets each kind of bad upstream, under a memory cap.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { sendJson } from '../standins/mcp-http.mjs';
import { eventually } from '../support/connector.mjs';
import { answerCalls, assertPeakBelow, CappedProfile, MiB, nested, pour, remoteServices } from '../support/faults.mjs';

const { profile, all, rest, relay, site, stop } = await remoteServices({ profile: new CappedProfile(256) });
const server = await profile.serve();
after(() => Promise.all([server.stop(), stop()]));
afterEach(() => all.forEach(({ upstream }) => delete upstream.intercept));

const json = { 'content-type': 'application/json' };
const eventStream = { 'content-type': 'text/event-stream' };
const setTimeouts = (span) => Promise.all(all.map(({ name }) => profile.ok(['service', 'set', name, '--timeout', span])));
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
    for (const value of [nested(100000), '1e400']) {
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
