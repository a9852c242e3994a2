// Each limit on size and number, under a memory cap: what just fits works, and one more is refused within a second.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, afterEach, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { sendJson, textResult } from '../standins/mcp-http.mjs';
import { documentFile } from '../standins/rest-apis.mjs';
import { eventually, makeFolder } from '../support/connector.mjs';
import { answerCalls, CappedProfile, lengthOf, MiB, nested, remoteServices, restDocument, withinASecond } from '../support/faults.mjs';
import { exchangeOnce, ping, RawConnection, rawPost } from '../support/rawHttp.mjs';

const { profile, all, rest, relay, site, stop } = await remoteServices({ profile: new CappedProfile(256) });
const server = await profile.serve();
after(() => Promise.all([server.stop(), stop()]));
afterEach(() => all.forEach(({ upstream }) => delete upstream.intercept));
const { key } = rest;
const json = { 'content-type': 'application/json' };

const assertTaken = async (request) => assert.equal((await exchangeOnce(server.port, request)).status, 200);
async function assertRefused(request, status, words) {
  const answer = await withinASecond(server, () => exchangeOnce(server.port, request));
  assert.equal(answer.status, status);
  assert.match(answer.text, words);
}

test('512 connections, with a good client among the idle ones', async () => {
  const open = [];
  while (open.length < 512) open.push(await RawConnection.open(server.port));
  await assertRefused(rawPost(key, ping()), 503, /512 open connections/);
  assert.deepEqual(await open.at(-1).exchange(rawPost(key, ping())), [200]);
  for (const { socket } of open) socket.destroy();
  await eventually(() => assertTaken(rawPost(key, ping())));
});

test('a request body of 4 MiB, whole or in chunks', async () => {
  const full = ping().padEnd(4 * MiB);
  await assertTaken(rawPost(key, full));
  await assertRefused(rawPost(key, `${full} `), 413, /4 MiB/);
  const chunked = (rest) => rawPost(key, `400000\r\n${full}\r\n${rest}`, { 'Content-Length': null, 'Transfer-Encoding': 'chunked' });
  await assertTaken(chunked('0\r\n\r\n'));
  await assertRefused(chunked('1\r\n'), 413, /4 MiB/);
});

test('a request head of 64 KiB', async () => {
  const padded = (size) => rawPost(key, ping(), { Pad: 'x'.repeat(size - rawPost(key, ping(), { Pad: '' }).length + ping().length) });
  await assertTaken(padded(64 * 1024));
  await assertRefused(padded(64 * 1024 + 1), 431, /64 KiB/);
});

test('JSON of 64 levels', async () => {
  const withDepth = (depth) => rawPost(key, `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":${nested(depth - 2)}}}`);
  await assertTaken(withDepth(64));
  await assertRefused(withDepth(65), 400, /limit of 64/);
  await assertRefused(rawPost(key, `{"jsonrpc":"2.0","id":${nested(2000000)}}`), 400, /limit of 64/);
});

test('a batch of 100 messages', async () => {
  const batch = (length) => rawPost(key, `[${Array.from({ length }, (_, id) => ping(id))}]`);
  await assertTaken(batch(100));
  await assertRefused(batch(101), 400, /100 messages/);
});

test('an upstream reply of 16 MiB, plain, after decompression, or as one event', async () => {
  const plain = (response, text) => response.writeHead(200, json).end(text);
  const zipped = (response, text) => response.writeHead(200, { ...json, 'content-encoding': 'gzip' }).end(gzipSync(text));
  // The event's own eight bytes count towards the reply.
  const event = (response, text) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`data: ${text.slice(0, -8)}\n\n`);
  for (const [service, send] of [...all.flatMap((each) => [[each, plain], [each, zipped]]), [relay, event]]) {
    const resultOf = (bytes) => {
      answerCalls(service, (response, body) =>
        send(response, JSON.stringify(service === relay ? { jsonrpc: '2.0', id: body.id, result: textResult('fits') } : { goals: ['fits'] }).padEnd(bytes)),
      );
      return server.client(service.key).result('tools/call', service.read);
    };
    const fitting = await resultOf(16 * MiB);
    assert.ok(!fitting.isError && fitting.content[0].text.includes('fits'), `${service.name}, ${send.name}`);
    const refused = await withinASecond(server, () => resultOf(16 * MiB + 1));
    assert.ok(refused.isError, `${service.name}, ${send.name}`);
    assert.match(refused.content[0].text, /limit of 16 MiB/);
  }
});

test('an event of 16 MiB on a stream that only listens', async () => {
  const notice = (mark, bytes) => `data: ${`{"jsonrpc":"2.0","method":"notifications/message","params":{"data":"${mark}"}}`.padEnd(bytes)}\n\n`;
  let stream;
  relay.upstream.intercept = ({ method }, response) =>
    method === 'GET' && ((stream = response).writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders(), true);
  const connection = await RawConnection.open(server.port);
  await connection.exchange(rawPost(relay.key, '').replace('POST', 'GET'));
  stream.write(notice('fits', 16 * MiB));
  await eventually(() => assert.match(connection.received, /"fits"/));
  stream.write(notice('too large', 16 * MiB + 2));
  await withinASecond(server, () => once(stream, 'close'));
  assert.doesNotMatch(connection.received, /too large/);
  connection.socket.destroy();
});

test('a REST result of 64 KiB, or of the service\'s own limit, past which it is cut and marked', async () => {
  const resultOf = (bytes) => {
    answerCalls(rest, (response) => sendJson(response, 200, ['x'.repeat(bytes - 4)]));
    return server.client(key).result('tools/call', rest.read);
  };
  for (const kibibytes of [64, 2, 200]) {
    if (kibibytes !== 64) await profile.ok(['service', 'set', 'rest', '--result-limit', `${kibibytes}`]);
    assert.equal((await resultOf(kibibytes * 1024)).content[0].text.length, kibibytes * 1024);
    const { isError, content: [{ text }] } = await withinASecond(server, () => resultOf(kibibytes * 1024 + 1));
    assert.ok(!isError && JSON.parse(text).truncated && Buffer.byteLength(text) <= kibibytes * 1024);
  }
});

test('an OpenAPI document of 32 MiB, fetched or from a file', async () => {
  const served = (text) => {
    site.upstream.intercept = (request, response) => response.writeHead(200, json).end(text);
    return `${site.upstream.origin}/openapi.json`;
  };
  const add = (name, location) => profile.run(['service', 'add', name, '--openapi', location, '--base-url', rest.upstream.origin]);
  const document = JSON.stringify(restDocument());
  for (const place of [served, documentFile]) {
    // Reading the largest takes many seconds in a build that is not optimised.
    assert.match((await add(place.name, place(document.padEnd(lengthOf(MiB, 32 * MiB))))).stderr, /offered as tools: 2/);
    const over = place(document.padEnd(32 * MiB + 1));
    assert.match((await withinASecond(server, () => add(`${place.name}-over`, over))).stderr, /32 MiB/);
  }
});

test('a Markdown page of 8 MiB', async () => {
  const read = async (name, bytes) => {
    await profile.ok(['service', 'add', name, '--folder', makeFolder({ 'page.md': 'text'.padEnd(bytes) })]);
    return server.client(await profile.createKey(name, name)).call('getDoc', { slug: 'page' });
  };
  assert.match((await withinASecond(server, () => read('over', 8 * MiB + 1))).content[0].text, /8 MiB/);
  assert.equal(JSON.parse((await read('full', 8 * MiB)).content[0].text).body.length, 8 * MiB);
});
