// Keys go through every feature and error path, and come out nowhere. This test needs a keyring.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { sendJson } from '../standins/mcp-http.mjs';
import { configPaths, User } from '../support/aiApps.mjs';
import { makeFolder, MODERN } from '../support/connector.mjs';
import { answerCalls, remoteServices } from '../support/faults.mjs';
import { StdioPeer } from '../support/relay.mjs';

// It has no known prefix, so nothing masks it by its shape.
const MARK = 'q7Zr41canaryXw90';
const canary = `plain/${MARK}+key=`;

/** What the product gave out, as [where, text]. */
const outputs = [];
class WatchedUser extends User {
  async run(args, options) {
    const result = await super.run(args, options);
    outputs.push([`aik ${args.join(' ')}`, (args[0] === 'key' && args[1] === 'create' ? '' : result.stdout) + result.stderr]);
    return result;
  }
}
const { profile, all, rest, relay, site, stop } = await remoteServices({ profile: await WatchedUser.create(), keyOption: ['--key-stdin'], input: canary });
site.upstream.keys.set(canary, 'canary');
const server = await profile.serve([]);
after(() => Promise.all([server.stop(), stop()]));

async function send(key, method, params, headers, version) {
  const reply = await server.client(key, version).send(method, params, headers);
  outputs.push([`${method} ${params?.name}`, JSON.stringify([...reply.headers]) + reply.text]);
  return reply;
}

const processOf = (pid) => ['cmdline', 'environ'].map((file) => readFileSync(`/proc/${pid}/${file}`, 'latin1')).join();

function assertNowhere(secrets) {
  for (const file of readdirSync(process.env.HOME, { recursive: true, withFileTypes: true }))
    if (file.isFile()) outputs.push([join(file.parentPath, file.name), readFileSync(join(file.parentPath, file.name), 'latin1')]);
  outputs.push(['the log', server.stderr]);
  outputs.push(['the connector', processOf(server.child.pid)]);
  const holds = (text) => secrets.some((secret) => text.includes(secret) || text.includes([...secret].join('\0')));
  assert.deepEqual(outputs.splice(0).filter(([, text]) => holds(text)).map(([where, text]) => `${where}: ${text.slice(0, 300)}`), []);
}

const echoes = [
  ...[200, 400, 401, 403, 429, 500].map((status) => (response) =>
    sendJson(response, status, { error: canary, detail: encodeURIComponent(canary) }, { 'www-authenticate': `Bearer error="${canary}"`, 'retry-after': canary })),
  (response) => response.writeHead(502, canary, { 'content-type': `text/html; ${canary}` }).end(`<title>${canary}</title>`),
  (response) => response.writeHead(302, { location: `/login?key=${encodeURIComponent(canary)}` }).end(),
  (response, body) => sendJson(response, 200, { jsonrpc: '2.0', id: body?.id, error: { code: -32000, message: canary, data: { canary } } }),
  (response, body) => {
    const event = `data: ${JSON.stringify({ jsonrpc: '2.0', id: body?.id, result: { content: [{ type: 'text', text: canary }] } })}\n\n`;
    const middle = event.indexOf(MARK) + 2;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(event.slice(0, middle));
    setTimeout(() => response.end(event.slice(middle)), 30);
  },
  ({ socket }) => socket.end(`${canary}\r\n\r\n`),
];

test('a service that echoes its key in every way gets it into no reply, output, export or file', async () => {
  await Promise.all(all.map(async (service) => {
    const { name, key, read, upstream } = service;
    assert.ok(!(await send(key, 'tools/call', read)).body.result.isError);
    assert.equal(upstream.requests.at(-1).headers.authorization, `Bearer ${canary}`);
    const launcher = new StdioPeer({ ...process.env, ...profile.env, AI_CONSUMER_KEY: key });
    await launcher.initialize();
    for (const echo of echoes) {
      answerCalls(service, echo);
      await send(key, 'tools/call', read);
      await send(canary, 'tools/call', read, {}, MODERN);
      outputs.push(['aik stdio', JSON.stringify(await launcher.request('tools/call', read))]);
      upstream.intercept = (request, response, body) => (echo(response, body), true);
      await send(key, 'resources/list');
      await profile.run(['service', 'test', name]);
    }
    for (const echo of [echoes[2], echoes[6]]) {
      upstream.intercept = (request, response, body) => (echo(response, body), true);
      await profile.run(['call', name, read.name, JSON.stringify(read.arguments)]);
      await profile.run(['service', 'rotate', name, '--key-stdin'], { input: canary });
      await profile.run(['tools', name]);
      await profile.run(['doctor', name, '--json']);
    }
    delete upstream.intercept;
    await launcher.end();
    outputs.push(['the log of aik stdio', launcher.stderr]);
    assert.ok(!JSON.stringify(upstream.requests).includes(key), 'an access key never goes upstream');
  }));
  await profile.run(['service', 'add', 'rest', '--mcp', relay.upstream.url, '--key-stdin'], { input: canary });
  await profile.run(['service', 'add-key', 'rest', 'broken', '--key-stdin'], { input: `${canary}\nsecond line` });
  for (const command of [['status'], ['config', 'list'], ['service', 'list'], ['key', 'list'], ['audit', 'list', '--limit', '1000']])
    await Promise.all([profile.ok(command), profile.ok([...command, '--json'])]);
  for (const format of ['jsonl', 'csv']) await profile.ok(['audit', 'export', '--format', format, '--output', join(makeFolder(), format)]);
  assertNowhere([MARK, ...all.map(({ key }) => key.slice(10))]);
});

test('a key that an AI app puts into a request is kept out of the audit, even before its first use', async () => {
  const fileMark = 'unusedKeyInAFile0123';
  const file = join(makeFolder({ key: fileMark }), 'key');
  await profile.ok(['service', 'add-key', 'rest', 'spare', '--key-file', file]);
  const keychainMark = 'unusedKeyInTheKeychain4567';
  await profile.ok(['service', 'add-key', 'rest', 'unread', '--key-stdin'], { input: keychainMark });
  await profile.run(['call', 'rest', 'write', '-', '--write'], { input: JSON.stringify({ what: 'x', a: `key: ${keychainMark}` }) });
  for (const secret of [canary, fileMark, keychainMark, rest.key]) {
    const client = server.client(rest.key);
    await client.send('initialize', { protocolVersion: '2025-11-25', clientInfo: { name: secret, version: secret } });
    await client.send('tools/call', { name: secret }, { 'user-agent': secret });
    await client.send('tools/call', { name: 'write', arguments: { what: 'x', a: `key: ${secret}` } });
    await client.send('tools/call', { name: 'read', arguments: { [secret]: secret } });
    await client.send('ping', {}, { 'mcp-protocol-version': secret });
    await server.client(site.key).send('resources/read', { uri: `docs://${secret}` });
    await server.client('unknown').send('ping', {}, { 'user-agent': secret });
  }
  assert.ok((await profile.audit('--tool', 'write')).every((row) => row.arguments.a === 'key: [masked]'));
  for (const secret of [canary, site.key, `cak_${MARK}`])
    for (const a of [encodeURIComponent(`/x?key=${secret}`), encodeURIComponent(`Bearer ${secret}`), JSON.stringify({ note: `key:\n${secret}` })])
      await server.client(rest.key).call('write', { what: 'x', a });
  writeFileSync(file, '');
  assertNowhere([MARK, fileMark, keychainMark, rest.key.slice(10), site.key.slice(10)]);
});

test('connecting, checking and disconnecting each AI app puts the service key in no config or backup', async () => {
  for (const app of Object.keys(configPaths)) {
    profile.write(app, '');
    await profile.connect(app, 'relay');
  }
  await profile.connect('generic', 'relay', '--print');
  for (const command of [['connect'], ['move-keys'], ['doctor', 'relay']]) await Promise.all([profile.run(command), profile.run([...command, '--json'])]);
  assertNowhere([MARK]);
  for (const app of Object.keys(configPaths)) await profile.disconnect(app, 'relay');
  assertNowhere([MARK]);
});

test('moving a key out of a config shows it nowhere, whether that fails or works, and leaves it nowhere', async () => {
  const { url } = relay.upstream;
  const entry = { url, headers: { Authorization: `Bearer ${canary}` } };
  profile.write('windsurf', `{"mcpServers":{"broken":${JSON.stringify(entry)},,`);
  profile.write('codex', `[mcp_servers.broken]\nhttp_headers = { Authorization = "Bearer ${canary}\n`);
  for (const app of ['windsurf', 'codex'])
    for (const command of [['move-keys'], ['doctor', 'manual'], ['connect', app, '--service', 'manual']]) await profile.run(command);
  for (const app of ['windsurf', 'codex']) profile.write(app, '');

  profile.write('cursor', { mcpServers: { plain: entry } });
  profile.write('claude-desktop', { mcpServers: { bridged: { command: 'npx', args: ['mcp-remote', url, '--header', `Authorization: Bearer ${canary}`] } } });
  for (const command of [['move-keys'], ['doctor', 'manual'], ['connect', 'cursor', '--service', 'manual', '--print']]) await profile.run(command);
  for (const echo of [echoes[2], echoes[8]]) {
    relay.upstream.intercept = (request, response, body) => (echo(response, body), true);
    assert.equal((await profile.run(['move-keys', 'cursor', 'plain', '--access', 'full'])).code, 1);
  }
  delete relay.upstream.intercept;
  await profile.ok(['move-keys', 'cursor', 'plain', '--json']);
  await profile.ok(['move-keys', 'cursor', 'plain', '--access', 'full', '--delete-backups']);
  await profile.ok(['move-keys', 'claude-desktop', 'bridged', '--access', 'full', '--delete-backups']);
  assertNowhere([MARK]);
});

test('a launcher that holds the key itself gives it to no reply or log, nor to the connector that it starts', async (t) => {
  const direct = new StdioPeer({ HOME: profile.env.HOME, AI_CONSUMER_KEY: canary }, ['--url', relay.upstream.url]);
  t.after(() => direct.end());
  await direct.initialize();
  for (const echo of echoes) {
    answerCalls(relay, echo);
    outputs.push(['aik stdio --url', JSON.stringify(await direct.request('tools/call', relay.read))]);
  }
  delete relay.upstream.intercept;

  const other = await User.create();
  const starter = new StdioPeer({ ...other.env, XDG_RUNTIME_DIR: process.env.XDG_RUNTIME_DIR, AI_CONSUMER_KEY: canary });
  t.after(() => starter.end().then(() => other.run(['stop'])));
  outputs.push(['aik stdio', JSON.stringify(await starter.initialize())]);
  outputs.push(['the connector that was started', processOf((await other.json(['status'])).pid)]);
  for (const peer of [direct, starter]) {
    await peer.end();
    outputs.push(['the log of aik stdio', peer.stderr + JSON.stringify(peer.messages)]);
  }
  assertNowhere([MARK]);
});
