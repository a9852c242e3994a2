// `aik move-keys`, and keys that the keychain can show again. It needs a keyring.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { startB1 } from '../standins/mcp-presets.mjs';
import { startUpstream, UPSTREAM_KEY as key } from '../standins/mcp-upstream.mjs';
import { User } from '../support/aiApps.mjs';
import { makeFolder } from '../support/connector.mjs';

const upstream = await startUpstream('legacy');
after(() => upstream.stop());
const { url } = upstream;
const bearer = { Authorization: `Bearer ${key}` };

test('finds keys in plain text, and not those that are only named', async () => {
  const user = await User.create();
  user.write('cursor', {
    mcpServers: {
      direct: { url, headers: bearer },
      named: { url, headers: { Authorization: 'Bearer ${env:TOKEN}' } },
      open: { url },
      tenant: { url, headers: { ...bearer, 'X-Tenant': 'a' } },
      local: { command: 'node', args: ['server.js', url], env: { KEY: key } },
      odd: [],
    },
  });
  const bridge = { command: 'npx', args: ['-y', 'mcp-remote@latest', url, '--header', 'Authorization:${AUTH}'] };
  user.write('claude-desktop', { mcpServers: { bridge: { ...bridge, env: { AUTH: `Bearer ${key}` } }, unset: bridge } });
  user.write('codex', `[mcp_servers.toml]\nurl = "${url}"\n[mcp_servers.toml.http_headers]\nauthorization = "Bearer ${key}"\n`);
  await user.connect('cursor');
  const listed = await user.ok(['move-keys', '--json']);
  assert.deepEqual(JSON.parse(listed).map(({ entry, movable }) => [entry, movable]), [
    ['bridge', true], ['direct', true], ['tenant', false], ['toml', true],
  ]);
  assert.ok(!listed.includes(key));
  assert.deepEqual(upstream.requests, []);
});

test('what worked still works, and the key is only in the keychain', async (t) => {
  const user = await User.serving(t);
  user.write('cursor', `{ // mine\n  "mcpServers": { "My API": ${JSON.stringify({ url, headers: bearer, timeout: 9 })} } }`);
  user.write('codex', `[mcp_servers.api]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${key}" }\n`);
  const original = user.read('cursor');
  const trial = await user.json(['move-keys', 'cursor', 'My API']);
  assert.deepEqual(trial.vanishingTools, { read: ['save', 'hold_write'], ask: [], full: [] });
  assert.equal(user.read('cursor'), original);

  const { stderr } = await user.run(['move-keys', 'cursor', 'My API', '--access', 'full']);
  assert.ok(stderr.includes(`still holds the key. Delete it once the app works: ${user.backups('cursor')[0]}`), stderr);
  assert.equal(readFileSync(user.backups('cursor')[0], 'utf8'), original);
  const entry = JSON.parse(user.read('cursor').replace('// mine', '')).mcpServers['My API'];
  assert.equal(entry.timeout, 9);
  const client = new Client({ name: 'cursor', version: '1' });
  await client.connect(new StdioClientTransport(entry));
  assert.equal((await client.listTools()).tools.length, upstream.tools.length);
  assert.ok(!(await client.callTool({ name: 'save', arguments: {} })).isError);
  await client.close();
  assert.equal((await user.link('cursor')).state, 'connected');

  assert.equal((await user.json(['move-keys', 'codex', 'api', '--access', 'read', '--delete-backups'])).access, 'read');
  assert.deepEqual(user.backups('codex'), []);
  assert.deepEqual((await user.json(['service', 'list'])).map((service) => service.name).sort(), ['manual', 'my-api']);
  assert.ok(!user.read('cursor').includes(key) && !user.read('codex').includes(key));
  assert.deepEqual(user.filesHolding(key), []);
  await user.disconnect('cursor', 'my-api');
  assert.doesNotMatch(user.read('cursor'), /My API/);
});

test('a key keeps its own header, and brings the preset that it suggests to the address that it had', async (t) => {
  const b1Key = 'cak_prefix.0123456789';
  const b1 = await startB1(b1Key);
  t.after(() => b1.stop());
  b1.intercept = ({ headers }) => void (headers.authorization = `Bearer ${headers['x-ai-key']}`);
  const user = await User.create();
  user.write('cursor', { mcpServers: { church: { url: b1.url, headers: { 'x-ai-key': b1Key } } } });
  await user.ok(['move-keys', 'cursor', 'church', '--access', 'read']);
  assert.partialDeepStrictEqual(await user.json(['service', 'list']), [{ name: 'church', location: b1.url, sendAs: 'x-ai-key: {key}' }]);
  const call = (path) => user.run(['call', 'church', 'api_call', JSON.stringify({ method: 'GET', path })]);
  assert.equal((await call('/membership/people')).code, 0);
  assert.match(JSON.stringify(await call('/membership/oauth/clients')), /blocked/);
});

test('a key that fails the test, or has no keychain to go to, stays where it is', async () => {
  const user = await User.create();
  user.write('cursor', { mcpServers: { bad: { url, headers: { Authorization: 'Bearer wrong-key' } }, good: { url, headers: bearer } } });
  const original = user.read('cursor');
  const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(makeFolder(), 'none')}` };
  for (const [entry, env, complaint] of [['bad', {}, /rejected its key/], ['good', noBus, /no keychain/]]) {
    const { code, stderr } = await user.run(['move-keys', 'cursor', entry, '--access', 'full'], { env });
    assert.equal(code, 1);
    assert.match(stderr, complaint);
  }
  assert.equal(user.read('cursor'), original);
  assert.equal((await user.json(['service', 'list'])).length, 1);
});

test('with a keychain, a lost entry comes back with the same key', async () => {
  const user = await User.create();
  await user.connect('gemini');
  const connected = user.read('gemini');
  user.write('gemini', '');
  assert.equal(await user.connect('gemini', 'manual', '--print'), connected);
  await user.connect('gemini');
  assert.equal(user.read('gemini'), connected);
});
