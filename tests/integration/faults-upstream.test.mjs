// Each kind of remote service meets each kind of bad upstream, under a memory cap.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { listen, sendJson } from '../standins/mcp-http.mjs';
import { eventually, MODERN } from '../support/connector.mjs';
import { answerCalls, assertPeakBelow, CappedProfile, MiB, nested, pour, remoteServices } from '../support/faults.mjs';
import { startRelay, verdictOn } from '../support/relay.mjs';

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

test('nor does it from an event or a header', async () => {
  const bad = 'a\xff\xc3(\xed\xa0\x80';
  const events = (...lines) => (response, body) => response.writeHead(200, eventStream).end(Buffer.from(lines.map((line) => `${line(body)}\n\n`).join(''), 'latin1'));
  const notice = () => `: ${bad}\ndata: {"jsonrpc":"2.0","method":"notifications/message","params":{"data":"${bad}"}}`;
  assert.match(await replyTo(relay, events(notice, (body) => `data: ${carrying(relay, body, '"good"')}`)), /good/);
  assert.match(await replyTo(relay, events((body) => `data: ${carrying(relay, body, `"${bad}"`)}`)), /"isError":true/);
  const headers = { ...json, link: bad, location: `/${bad}`, 'retry-after': bad, 'x-total-count': bad };
  for (const service of all)
    for (const status of [200, 302, 429]) await replyTo(service, (response, body) => response.writeHead(status, headers).end(carrying(service, body, '1')));
});

test('one byte order mark is dropped, and a second does not get into a result', async () => {
  for (const service of all) {
    const marked = (marks, status) => replyTo(service, (response, body) => response.writeHead(status, json).end('\ufeff'.repeat(marks) + carrying(service, body, '1')));
    assert.doesNotMatch(await marked(1, 200), /isError|\ufeff/);
    if (service === rest) assert.equal(JSON.parse(JSON.parse(await marked(2, 404)).result.content[0].text).status, 404);
    else assert.match(await marked(2, 200), /"isError":true/);
  }
});

test('half a surrogate pair, or data that cannot be read, hides no refusal, tool or page', async () => {
  for (const more of ['', ',"data":1e400']) {
    const refusal = (response, { id }) => response.writeHead(200, json).end(`{"jsonrpc":"2.0","id":${id},"error":{"code":-32602,"message":"bad \\ud83d"${more}}}`);
    assert.deepEqual(JSON.parse(await replyTo(relay, refusal)).error, { code: -32602, message: 'bad \ufffd' });
  }
  const tools = [{ name: 'read', description: 'cut \ud83d', inputSchema: { type: 'object' } }];
  relay.upstream.intercept = (request, response, body) => body?.method === 'tools/list' && (sendJson(response, 200, { jsonrpc: '2.0', id: body.id, result: { tools } }), true);
  assert.equal((await server.client(relay.key).result('tools/list')).tools[0].description, 'cut \ufffd');
  delete relay.upstream.intercept;
  await server.client(relay.key).toolNames();
  answerCalls(site, (response) => sendJson(response, 200, { docs: [{ slug: 'a', title: 'cut \ud83d' }], slug: 'a', body: 'cut \ud83d' }));
  assert.match((await server.client(site.key).send('resources/list')).text, /cut \ufffd/);
  assert.match((await server.client(site.key).send('resources/read', { uri: 'docs://a' })).text, /cut \ufffd/);
});

test('a question that cannot be read does not make a write go out again', async (t) => {
  let question;
  const upstream = await listen((request, response, body) => {
    const result = {
      'server/discover': `{"supportedVersions":["${MODERN}"],"capabilities":{"tools":{}}}`,
      'tools/list': '{"tools":[{"name":"write","inputSchema":{"type":"object"}}]}',
      'tools/call': `{"resultType":"input_required","requestState":"s","inputRequests":{"q":${question}}}`,
    }[body?.method];
    result ? response.writeHead(200, json).end(`{"jsonrpc":"2.0","id":${body.id},"result":${result}}`) : sendJson(response, 400, {});
  });
  const modern = await startRelay(t, upstream, undefined, 'modern-service-key');
  for (question of ['"Sure?\\ud83d"', '1e400', nested(100)]) {
    upstream.requests.length = 0;
    assert.match((await modern.server.client(modern.full).call('write')).content[0].text, /asks for more input/);
    assert.equal(upstream.received('tools/call').length, 1);
  }
});

test('an address that gives a web page, or anything else but MCP, is not healthy', async (t) => {
  for (const [type, text, code] of [['text/html', '<html>', 'web_page'], ['application/json', '{}', 'mcp_handshake_failed']]) {
    const upstream = await listen((request, response) => response.writeHead(200, { 'content-type': type }).end(text));
    const { profile } = await startRelay(t, upstream, undefined, 'some-service-key');
    assert.equal(await verdictOn(profile), code);
    await profile.run(['service', 'add', 'site', '--docs-site', upstream.origin, '--key-env', 'KEY'], { env: { KEY: 'another-key' } });
    if (code === 'web_page') assert.equal(await verdictOn(profile, 'site'), undefined);
  }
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
