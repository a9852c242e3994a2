// The command line without a keychain: keys, settings, the instance, and bad input.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'node:test';
import { aikPath, eventually, makeFolder, Profile, runProgram, WireClient } from '../support/connector.mjs';

async function occupyPort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return { port: String(listener.address().port), free: () => once(listener.close(), 'close') };
}

test('without a keychain a key is shown once, the reason is given, and it works', async () => {
  const profile = new Profile();
  const { code, stdout, stderr } = await profile.run(['key', 'create', 'My app', '--service', 'manual']);
  assert.equal(code, 0);
  assert.match(stdout, /^aik_local_[0-9a-f]{64}\n$/);
  assert.match(stderr, /no keychain.*only this once/);
  const server = await profile.serve();
  const client = server.client(stdout.trim());
  assert.equal((await client.toolNames()).length, 12);
  await client.call('listGoals');
  const [listed] = await profile.json(['key', 'list']);
  assert.deepEqual([listed.label, listed.access, listed.calls, listed.fingerprint], ['My app', 'read', 1, `aik_local_…${stdout.trim().slice(-4)}`]);
  for (const name of ['.', ...readdirSync(profile.folder).filter((each) => each.includes('.db'))])
    assert.equal(statSync(join(profile.folder, name)).mode & 0o077, 0, name);
  await server.stop();
});

test('a running instance sees new, rotated, expired and revoked keys and removed services at once', async () => {
  const profile = new Profile();
  const server = await profile.serve();
  const statusOf = async (key) => (await server.client(key).send('ping')).status;
  const first = await profile.createKey('app');
  assert.equal(await statusOf(first), 200);
  const second = (await profile.ok(['key', 'rotate', 'app'])).trim();
  assert.deepEqual([await statusOf(first), await statusOf(second)], [401, 200]);
  assert.match((await profile.run(['key', 'set', 'app', '--expires', '2d']).then(() => profile.run(['key', 'list']))).stderr, /expires within a week/);
  await profile.ok(['key', 'set', 'app', '--expires', '1s']);
  await eventually(async () => assert.equal(await statusOf(second), 401));
  await profile.ok(['key', 'set', 'app', '--expires', 'never']);
  assert.equal(await statusOf(second), 200);
  await profile.ok(['key', 'revoke', 'app']);
  assert.equal(await statusOf(second), 401);

  const add = ['service', 'add', 'notes', '--folder', makeFolder({ 'a.md': '# Apples' })];
  await profile.ok(add);
  const third = await profile.createKey('app', 'notes');
  assert.equal((await server.client(third).callJson('getDoc', { slug: 'a' })).title, 'Apples');
  await profile.ok(['service', 'remove', 'notes']);
  await profile.ok(add);
  assert.equal(await statusOf(third), 401, 'a new service of the same name does not revive the key');
  await server.stop();
});

test('exit codes tell a failure from a wrong call, and nothing goes to stdout', async () => {
  const profile = new Profile();
  await profile.createKey('taken');
  for (const [args, code, message] of [
    [[], 2, /Usage/],
    [['frobnicate'], 2, /frobnicate/],
    [['key'], 2, /subcommand.*create, list, set/],
    [['servce', 'list'], 2, /no command “servce”.*serve, status/],
    [['service', 'lst'], 2, /no command “lst”.*add, list[^]*aik service --help/],
    [['key', 'list', '--jsno'], 2, /no option --jsno[^]*aik key list --help/],
    [['key', 'revoke', 'my', 'app'], 2, /more arguments/],
    [['key', 'set', 'taken', '--expires', ''], 2, /in the future/],
    [['key', 'set', 'taken', '--expires', '2020-01-01'], 2, /in the future/],
    [['key', 'set', 'taken', '--budget', ''], 2, /whole number/],
    [['key', 'set', 'taken', '--on', 'getdoc'], 2, /no tool named/],
    [['service', 'set', 'manual'], 2, /nothing to change/],
    [['service', 'set', 'manual', '--pause', '--resume'], 2, /excludes/],
    [['service', 'set', 'manual', '--on', 'getdoc'], 2, /no tool named/],
    [['key', 'create', 'a'], 2, /--service/],
    [['key', 'create', 'a', '--service', 'manual', '--access', 'root'], 2, /read\|ask\|full/],
    [['key', 'create', 'a', '--service', 'manual', '--expires', 'soon'], 2, /30d/],
    [['key', 'create', 'a', '--service', 'manual', '--budget', '0'], 2, /whole number/],
    [['key', 'set', 'taken'], 2, /nothing to change/],
    [['key', 'set', 'taken', '--off', 'getdoc'], 2, /no tool named/],
    [['key', 'create', 'a', '--service', 'nope'], 1, /no service named/],
    [['key', 'create', 'TAKEN', '--service', 'manual'], 1, /exists already/],
    [['key', 'revoke', 'nope'], 1, /no key labelled/],
    [['service', 'add', 'x', '--folder', '/no/such/folder'], 1, /does not exist/],
    [['service', 'add', 'manual', '--folder', makeFolder()], 1, /exists already/],
    [['call', 'manual', 'getDoc', '{slug}'], 2, /line 1, column 2/],
    [['call', 'manual', 'getDoc', '[]'], 2, /object/],
    [['call', 'manual', 'getDoc', '{"slug":1}'], 1, /"slug"/],
    [['call', 'manual', 'nope'], 1, /no tool named/],
    [['config', 'set', 'port', '70000'], 2, /65535/],
    [['config', 'set', 'colour', 'red'], 2, /no setting/],
    [['serve', '--port', 'x'], 2, /--port/],
  ]) {
    const result = await profile.run(args);
    assert.deepEqual([result.code, result.stdout], [code, ''], args.join(' '));
    assert.match(result.stderr, message);
  }
  assert.equal((await profile.json(['key', 'list'])).length, 1);
});

test('every command explains itself', async () => {
  const profile = new Profile();
  const visit = async (path) => {
    const help = await profile.ok([...path, '--help']);
    assert.match(help, /^[A-Z].{15,}\nUsage: aik /, path.join(' '));
    for (const [, name] of (help.split('Subcommands:')[1] ?? '').matchAll(/^ {2}([a-z-]+) {2}/gm)) await visit([...path, name]);
  };
  await visit([]);
  assert.equal(await profile.ok(['help', 'key', 'create']), await profile.ok(['key', 'create', '--help']));
});

test('status and stop find the instance, and a second one is refused', async () => {
  const profile = new Profile({ AIK_HOME: join(makeFolder(), 'a folder with a long name '.repeat(6)) });
  assert.equal((await profile.run(['status'])).code, 1);
  const server = await profile.serve();
  const { running, mode, pid, url } = await profile.json(['status']);
  assert.deepEqual([running, mode, pid, url], [true, 'headless', server.child.pid, server.url]);
  assert.match((await profile.run(['serve', '--port', '0'])).stderr, /already running/);
  await profile.ok(['stop']);
  assert.deepEqual(await server.exited, [0, null]);
  assert.equal(JSON.parse((await profile.run(['status', '--json'])).stdout).running, false);
});

test('a taken port is an error, and the port moves only when told to', async () => {
  const profile = new Profile();
  const key = await profile.createKey('app');
  const [first, second] = [await occupyPort(), await occupyPort()];
  await profile.ok(['config', 'set', 'PORT', ` ${first.port} `]);
  const refused = await profile.run(['serve']);
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, new RegExp(`using port ${first.port}[^]*aik config set port`));
  await first.free();
  const server = await profile.serve([]);
  assert.equal(String(server.port), first.port);

  assert.match((await profile.run(['config', 'set', 'port', second.port])).stderr, /Another program/);
  await server.client(key).result('ping');
  await second.free();
  await new WireClient((await profile.json(['status'])).url, key).result('ping');
  assert.equal(String((await profile.json(['status'])).port), second.port);
  await server.stop();
});

for (const file of ['settings.db', 'audit.db']) {
  const spoilers = {
    damaged: (path) => writeFileSync(path, 'not a database, but precious '.repeat(200)),
    newer(path) {
      const database = new DatabaseSync(path);
      database.exec('PRAGMA user_version = 99');
      database.close();
    },
  };
  for (const [state, spoil] of Object.entries(spoilers))
    test(`a ${state} ${file} is named and left as it is`, async () => {
      const profile = new Profile();
      await profile.createKey('app');
      const path = join(profile.folder, file);
      spoil(path);
      const before = readFileSync(path);
      for (const args of [['serve', '--port', '0'], ['key', 'create', 'b', '--service', 'manual'], ['call', 'manual', 'listGoals']]) {
        const { code, stdout, stderr } = await profile.run(args);
        assert.deepEqual([code, stdout], [1, ''], args.join(' '));
        assert.match(stderr, new RegExp(`${file} .*${state}`));
      }
      assert.equal((await profile.run(['key', 'revoke', 'app'])).code, file === 'audit.db' ? 0 : 1);
      assert.deepEqual(readFileSync(path), before);
    });
}

test('commands that start together on a new profile all succeed', async () => {
  const profile = new Profile();
  await Promise.all([...'abcdef'].map((label) => profile.createKey(label)));
  assert.equal((await profile.json(['key', 'list'])).length, 6);
  assert.equal((await profile.audit()).length, 6);
});

test('the tour for machines without a display prints commands that work as pasted', async () => {
  const profile = new Profile({ AIK_HOME: join(makeFolder(), "it's a profile") });
  const tour = spawn(join(process.env.AIK_TESTS_DIR, '../scripts/lib/headless-tour'), [aikPath, '--port', '0'], { env: { ...process.env, ...profile.env } });
  let shown = '';
  tour.stdout.on('data', (text) => (shown += text));
  try {
    const commands = await eventually(() => shown.match(/^KEY=[^]*audit list$/m)[0]);
    assert.match(shown, /"snippet"[^]*listening on/);
    const pasted = await runProgram('bash', ['-e', '-c', commands]);
    assert.equal(pasted.code, 0, pasted.stderr);
    assert.match(pasted.stdout, /"result":\{"content".*snippet[^]*ai-consumer:try-/);
  } finally {
    tour.kill();
  }
});
