// `aik connect` and `aik disconnect`, on a computer without a keychain.
import assert from 'node:assert/strict';
import { chmodSync, copyFileSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { configPaths, User } from '../support/aiApps.mjs';
import { aikPath, freePort, makeFolder, MODERN, runProgram } from '../support/connector.mjs';

const modeOf = (path) => statSync(path).mode & 0o777;
const failure = async (user, args) => {
  const { code, stderr } = await user.run(args);
  assert.equal(code, 1, stderr);
  return stderr;
};

test('each app gets its own working key in its own form, and no file stays behind', async (t) => {
  const user = await User.serving(t);
  const { server } = user;
  const apps = Object.keys(configPaths);
  for (const app of apps) await user.connect(app);
  const headers = (app) => ({ Authorization: `Bearer ${user.keyIn(app)}` });
  const { url } = server;
  const expected = {
    'claude-desktop': ['mcpServers', { command: aikPath, args: ['stdio'], env: { AI_CONSUMER_KEY: user.keyIn('claude-desktop'), AIK_HOME: user.folder } }],
    'claude-code': ['mcpServers', { type: 'http', url, headers: headers('claude-code') }],
    cursor: ['mcpServers', { url, headers: headers('cursor') }],
    vscode: ['servers', { type: 'http', url, headers: headers('vscode') }],
    windsurf: ['mcpServers', { serverUrl: url, headers: headers('windsurf') }],
    zed: ['context_servers', { url, headers: headers('zed') }],
    gemini: ['mcpServers', { type: 'http', url, headers: headers('gemini') }],
  };
  for (const [app, [root, manual]] of Object.entries(expected)) assert.deepEqual(JSON.parse(user.read(app)), { [root]: { manual } });
  assert.equal(user.read('codex'), `[mcp_servers.manual]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${user.keyIn('codex')}" }\n`);
  assert.equal(new Set(apps.map((app) => user.keyIn(app))).size, apps.length);

  for (const app of apps) {
    const client = server.client(user.keyIn(app));
    assert.equal(modeOf(user.path(app)), 0o600);
    assert.deepEqual(user.filesHolding(client.key), []);
    assert.ok((await client.toolNames()).includes('searchDocs'));
    await user.disconnect(app);
    assert.equal(user.read(app), undefined);
    assert.equal((await client.send('tools/list')).status, 401);
  }
});

test('connect then disconnect restores the bytes, and connecting twice changes nothing', async () => {
  const user = await User.create();
  await user.ok(['service', 'add', 'notes', '--folder', makeFolder({ 'a.md': '# A' })]);
  for (const [app, original] of [
    ['vscode', '{ /* mine */ "servers":{"a":{"url":"x"},}, }'],
    ['vscode', ''],
    ['cursor', '{"mcpServers":{}}'],
    ['zed', '// Zed settings\r\n{\r\n\t"theme": "One", // dark\r\n}\r\n'],
    ['claude-desktop', '\uFEFF{}'],
    ['codex', '# mine\nmodel = "o3"\n\n[mcp_servers.other]\ncommand = "x" # no line end'],
  ]) {
    user.write(app, original);
    await user.connect(app);
    const connected = user.read(app);
    assert.ok(!connected.startsWith('\uFEFF'));
    assert.equal(readFileSync(user.backups(app).at(-1), 'utf8'), original);
    assert.equal(modeOf(user.backups(app).at(-1)), 0o600);
    assert.equal((await user.json(['connect', app, '--service', 'MANUAL'])).change, 'none');
    assert.equal(user.read(app), connected);
    await user.connect(app, 'notes');
    await user.disconnect(app);
    await user.disconnect(app, 'notes');
    assert.equal(user.read(app), original.replace('\uFEFF', ''));
    assert.ok(user.backups(app).length <= 5);
  }
  assert.deepEqual(await user.activeKeys(), []);
});

test('a file that cannot be used is left alone, and no key is issued', async () => {
  const user = await User.create();
  const args = ['connect', 'cursor', '--service', 'manual'];
  for (const [content, complaint] of [
    ['{\n  "mcpServers": {\n    "a": 1 "b": 2 } }', /line 3, column 14/],
    ['{"mcpServers": []}', /not a set of named servers/],
    [Buffer.from('\uFEFF{}', 'utf16le'), /UTF-16/],
  ]) {
    user.write('cursor', content);
    assert.match(await failure(user, args), complaint);
    assert.deepEqual(readFileSync(user.path('cursor')), Buffer.from(content));
  }
  rmSync(dirname(user.path('cursor')), { recursive: true });
  symlinkSync('/dev/null', dirname(user.path('cursor')));
  assert.match(await failure(user, args), /cannot be written/);
  assert.match(await failure(user, ['connect', 'zed', '--service', 'nothing']), /nothing/);
  assert.equal((await user.run(['connect', 'notepad', '--service', 'manual'])).code, 2);
  assert.deepEqual(await user.activeKeys(), []);
});

test("someone else's entry is neither overwritten unasked, nor shown, nor removed", async () => {
  const user = await User.create();
  user.write('cursor', { mcpServers: { manual: { command: 'theirs', env: { PASS: 'hunter2' } } } });
  const original = user.read('cursor');
  assert.match(await failure(user, ['connect', 'cursor', '--service', 'manual']), /not ours/);
  const preview = await user.connect('cursor', 'manual', '--dry-run');
  assert.match(preview, /^- +"command": "theirs"/m);
  assert.match(preview, /^\+ +"url"/m);
  assert.doesNotMatch(preview, /hunter2/);
  await user.disconnect('cursor');
  assert.equal(user.read('cursor'), original);
  assert.deepEqual(await user.activeKeys(), []);
  await user.connect('cursor', 'manual', '--replace');
  assert.deepEqual(Object.keys(JSON.parse(user.read('cursor')).mcpServers.manual), ['url', 'headers']);
});

test('a symlink stays one, and the backup stays out of the folder that it leads to', async () => {
  const user = await User.create();
  const target = join(makeFolder({ 'mcp.json': '{}\n' }), 'mcp.json');
  mkdirSync(dirname(user.path('cursor')));
  symlinkSync(target, user.path('cursor'));
  await user.connect('cursor');
  assert.ok(lstatSync(user.path('cursor')).isSymbolicLink());
  assert.match(readFileSync(target, 'utf8'), /aik_local_/);
  assert.equal(modeOf(target), 0o600);
  assert.equal(user.backups('cursor').length, 1);
});

test('the state is what was observed, and connecting again repairs', async (t) => {
  const user = await User.serving(t);
  const { server } = user;
  const call = () => server.client(user.keyIn('cursor'), MODERN).call('searchDocs', { query: 'key' });
  assert.equal(await user.link('cursor'), undefined);
  await user.connect('cursor', 'manual', '--access', 'full');
  await user.run(['doctor']);
  assert.equal((await user.link('cursor')).state, 'waiting');
  await call();
  const link = await user.link('cursor');
  assert.equal(link.state, 'connected');
  assert.match(link.client, /wire-client.1\.0/);
  assert.ok(link.lastCall);

  user.write('cursor', '{"preferences":{}}');
  assert.equal((await user.link('cursor')).problem.code, 'entry_missing');
  await user.connect('cursor');
  assert.deepEqual([(await user.link('cursor')).state, (await user.link('cursor')).access], ['waiting', 'full']);
  await call();

  await user.ok(['key', 'revoke', link.key]);
  assert.equal((await user.link('cursor')).problem.code, 'key_revoked');
  await user.connect('cursor');
  await call();
  assert.deepEqual((await user.activeKeys()).map((key) => key.access), ['read']);
});

test('rotating a key and moving the port change those strings and nothing else', async (t) => {
  const user = await User.serving(t);
  const { server } = user;
  for (const app of ['cursor', 'codex', 'zed', 'claude-desktop']) await user.connect(app);
  user.write('cursor', user.read('cursor').replace('"url"', '"timeout": 5, /* mine */ "url"'));
  const [before, oldKey] = [user.read('cursor'), user.keyIn('cursor')];
  const newKey = (await user.ok(['key', 'rotate', 'cursor-manual'])).trim();
  assert.equal(user.read('cursor'), before.replace(oldKey, newKey));

  await user.ok(['key', 'revoke', 'zed-manual']);
  const untouched = [user.read('zed'), user.read('claude-desktop')];
  const port = String(await freePort());
  const { stderr } = await user.run(['config', 'set', 'port', port]);
  assert.match(stderr, /Cursor, Codex\. Update them with: aik connect --update-all/);
  assert.equal((await user.link('codex')).problem.code, 'entry_address_stale');
  await user.ok(['connect', '--update-all']);
  assert.equal(user.read('cursor'), before.replace(oldKey, newKey).replace(`:${server.port}/`, `:${port}/`));
  assert.match(user.read('codex'), new RegExp(`:${port}/mcp`));
  assert.deepEqual([user.read('zed'), user.read('claude-desktop')], untouched);
  await user.ok(['config', 'set', 'port', String(server.port), '--update-apps']);
  assert.equal(user.read('cursor'), before.replace(oldKey, newKey));
});

test('a moved install is noticed, and the default profile needs no variable', async () => {
  const user = await User.create({ AIK_HOME: '' });
  const oldProgram = join(makeFolder({ 'My "Apps" {key}/x': '' }), 'My "Apps" {key}/aik');
  copyFileSync(aikPath, oldProgram);
  chmodSync(oldProgram, 0o700);
  await runProgram(oldProgram, ['connect', 'claude-desktop', '--service', 'manual'], { env: user.env });
  const entry = () => JSON.parse(user.read('claude-desktop')).mcpServers.manual;
  const env = { AI_CONSUMER_KEY: user.keyIn('claude-desktop') };
  assert.deepEqual(entry(), { command: oldProgram, args: ['stdio'], env });
  assert.equal((await user.link('claude-desktop')).problem.code, 'launcher_other_install');
  rmSync(oldProgram);
  assert.equal((await user.link('claude-desktop')).problem.code, 'launcher_missing');
  await user.ok(['connect', '--update-all']);
  assert.deepEqual(entry(), { command: aikPath, args: ['stdio'], env });
});

test('printed snippets and examples work as they are', async (t) => {
  const user = await User.serving(t);
  const { server } = user;
  const snippet = await user.connect('vscode', 'manual', '--print');
  assert.equal(user.read('vscode'), undefined);
  assert.equal((await user.link('vscode')).state, 'not-set-up');
  user.write('vscode', snippet);
  assert.equal((await user.link('vscode')).state, 'waiting');
  assert.equal(await user.connect('vscode', 'manual', '--print'), snippet);

  const examples = await user.json(['connect', 'generic', '--service', 'manual']);
  const textOf = (id) => examples.find((example) => example.id === id).text;
  assert.ok(textOf('endpoint').includes(server.url));
  assert.match((await runProgram('sh', ['-c', textOf('curl')])).stdout, /"searchDocs"/);
  assert.match((await runProgram('python3', ['-c', textOf('python')])).stdout, /^searchDocs$/m);
  assert.equal((await user.link('generic')).state, 'connected');
  await user.disconnect('generic');
  assert.deepEqual((await user.activeKeys()).map((key) => key.label), ['vscode-manual']);
});
