// kill -9 at the worst moments, and an orderly stop under load. This test needs a keyring.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, utimesSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendJson } from '../standins/mcp-http.mjs';
import { User } from '../support/aiApps.mjs';
import { aikPath, eventually, Profile } from '../support/connector.mjs';
import { answerCalls, inLanes, lengthOf, remoteServices } from '../support/faults.mjs';

const { profile, rest, stop } = await remoteServices();
after(stop);

function query({ folder }, store, sql) {
  const database = new DatabaseSync(join(folder, store));
  try {
    return database.prepare(sql).all();
  } finally {
    database.close();
  }
}

function assertWhole(profile) {
  for (const store of ['settings.db', 'audit.db']) assert.equal(query(profile, store, 'PRAGMA integrity_check')[0].integrity_check, 'ok');
}

/** Kills the command at its `nth` touch of a file whose name matches. Gives {stdout, wasKilled}. */
async function killAt(nth, files, profile, args, { input = '', folder = profile.folder } = {}) {
  const child = spawn(aikPath, args, { env: { ...process.env, ...profile.env } });
  const watcher = watch(folder, (event, name) => files.test(name) && nth-- === 0 && child.kill('SIGKILL'));
  let stdout = '';
  child.stdout.on('data', (text) => (stdout += text));
  child.stdin.on('error', () => {}).end(input);
  const [code, signal] = await once(child, 'close');
  watcher.close();
  assert.ok(signal === 'SIGKILL' || code === 0, `aik ${args.join(' ')} ended with ${code ?? signal}`);
  return { stdout, wasKilled: signal !== null };
}

test('after kill -9 under load, each answered call and each write that was sent has its row', async () => {
  for (let round = 0; round < lengthOf(3, 50); ++round) {
    const server = await profile.serve();
    const client = server.client(rest.key);
    const answered = [];
    rest.upstream.requests.length = 0;
    await inLanes(16, async (n) => {
      const what = `call-${round}-${n}`;
      const reply = await client.send('tools/call', { name: n % 2 ? 'read' : 'write', arguments: { what } }).catch(() => {});
      if (!reply) return false;
      assert.ok(reply.body.result && !reply.body.result.isError, reply.text);
      if (answered.push(what) === 40 + round * 17) server.child.kill('SIGKILL');
    });
    assert.deepEqual(await server.exited, [null, 'SIGKILL']);
    const rows = await profile.audit('--service', 'rest');
    const outcomes = new Map(rows.map((row) => [row.arguments.what, row.outcome]));
    for (const what of answered) assert.equal(outcomes.get(what), 'ok', what);
    for (const { method, url } of rest.upstream.requests) assert.ok(method === 'GET' || outcomes.has(url.slice(1)), url);
    assertWhole(profile);
  }
});

test('a change that is killed is whole or absent, and the audit neither misses nor invents it', async (t) => {
  const [oldKey, newKey] = ['old', 'new'].map((word) => `service-key-${word}-0123456789`);
  await profile.ok(['service', 'rotate', 'rest', '--key-stdin'], { input: oldKey });
  const server = await profile.serve();
  t.after(() => server.stop());
  const works = async (key) => (await server.client(key.trim()).send('ping')).status === 200;
  const stored = () => JSON.stringify(['profile', 'services', 'grants'].map((table) => query(profile, 'settings.db', `SELECT * FROM ${table}`)));
  const lastRow = () => query(profile, 'audit.db', "SELECT id, outcome FROM events WHERE action LIKE 'admin.%' ORDER BY id DESC LIMIT 1")[0];
  let kills = 0;
  async function interrupt(round, args, input) {
    const [before, rowBefore] = [stored(), lastRow()];
    const ending = await killAt(Math.floor(round / 2) % 6, round % 2 ? /^settings\.db-wal/ : /^audit\.db-wal/, profile, args, { input });
    const isChanged = stored() !== before;
    const outcome = lastRow().id === rowBefore.id ? 'none' : lastRow().outcome;
    assert.ok((isChanged ? ['ok', 'unknown'] : ['none', 'unknown']).includes(outcome), `${args.join(' ')}: changed ${isChanged}, row ${outcome}`);
    assert.ok(ending.wasKilled || (isChanged && outcome === 'ok'));
    kills += ending.wasKilled;
    return { ...ending, isChanged };
  }

  for (let round = 0; round < lengthOf(4, 50); ++round) {
    const created = await interrupt(round, ['key', 'create', `killed${round}`, '--service', 'manual']);
    assert.ok(!created.stdout || (await works(created.stdout)));

    const key = await profile.createKey(`rotated${round}`);
    const rotated = await interrupt(round, ['key', 'rotate', `rotated${round}`]);
    assert.equal(await works(key), !rotated.isChanged);
    assert.ok(!rotated.stdout || (await works(rotated.stdout)));

    await interrupt(round, ['config', 'set', 'retention-days', `${1000 + round}`]);

    const { isChanged } = await interrupt(round, ['service', 'rotate', 'rest', '--key-stdin'], newKey);
    await server.client(rest.key).callJson('read', { what: 'x' });
    assert.equal(rest.upstream.requests.at(-1).headers.authorization, `Bearer ${isChanged ? newKey : oldKey}`);
    await profile.ok(['service', 'rotate', 'rest', '--key-stdin'], { input: oldKey });
  }
  assert.ok(kills > 0);
  assertWhole(profile);
});

test("an AI app's config that is being edited keeps what it had, and a key in it works", async (t) => {
  const user = await User.serving(t);
  const theirs = { command: 'their-server' };
  for (let round = 0; round < lengthOf(6, 50); ++round) {
    user.write('cursor', { mcpServers: { theirs } });
    await killAt(round % 10, /./, user, ['connect', 'cursor', '--service', 'manual'], { folder: dirname(user.path('cursor')) });
    const { mcpServers } = JSON.parse(user.read('cursor'));
    assert.deepEqual(mcpServers.theirs, theirs);
    if (!mcpServers.manual) await user.connect('cursor');
    await user.server.client(user.keyIn('cursor')).callJson('listGoals');
    await user.disconnect('cursor');
  }
});

test('pruning that is killed halfway shows in the audit', async () => {
  const old = new Profile();
  await old.createKey('app');
  const columns = query(old, 'audit.db', "SELECT name FROM pragma_table_info('events') WHERE name NOT IN ('id', 'time')").map(({ name }) => name);
  query(old, 'audit.db', `WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
                          INSERT INTO events (time, ${columns}) SELECT i, ${columns} FROM n, events`);
  // The database itself is first written when some thousand rows have gone.
  assert.ok((await killAt(2, /^audit\.db$/, old, ['audit', 'prune', '--before', '1d'])).wasKilled);
  assert.ok(query(old, 'audit.db', 'SELECT count(*) AS rows FROM events')[0].rows < 100000);
  assert.deepEqual((await old.audit('--action', 'admin.audit.prune')).map((row) => row.outcome), ['unknown']);
  assertWhole(old);
});

test('a profile works whose first migration, which creates its stores, was killed', async () => {
  let kills = 0;
  for (let round = 0; round < lengthOf(8, 50); ++round) {
    const fresh = new Profile();
    mkdirSync(fresh.folder);
    kills += (await killAt(Math.floor(round / 2) * lengthOf(4, 1), round % 2 ? /^settings/ : /^audit/, fresh, ['config', 'set', 'theme', 'dark'])).wasKilled;
    await fresh.createKey('app');
    assertWhole(fresh);
    assert.deepEqual((await fresh.json(['service', 'list'])).map(({ name }) => name), ['manual']);
  }
  assert.ok(kills > 0);
});

test('a lock file that a crash left empty is taken over, and that of a running connector never is', async () => {
  const lock = join(profile.folder, 'server.lock');
  const age = () => utimesSync(lock, new Date(Date.now() - 60000), new Date(Date.now() - 60000));
  writeFileSync(lock, '');
  age();
  const server = await profile.serve();
  age();
  assert.match((await profile.run(['serve', '--port', '0'])).stderr, /already running/);
  await server.stop();
});

test('a stop under load lets the writes under way end, and takes no more on open connections', async () => {
  const server = await profile.serve();
  const client = server.client(rest.key);
  rest.upstream.requests.length = 0;
  answerCalls(rest, (response) => sleep(50 + Math.random() * 100).then(() => sendJson(response, 200, {})));
  let answered = 0;
  const load = inLanes(8, () => client.callJson('write', { what: 'stopping' }).then(() => ++answered, () => false));
  await eventually(() => assert.ok(answered > 8));
  await server.stop();
  await load;
  assert.equal(answered, rest.upstream.requests.length);
  const outcomes = (await profile.audit('--search', 'stopping')).map((row) => row.outcome);
  assert.deepEqual(outcomes.filter((outcome) => outcome !== 'cancelled'), Array(answered).fill('ok'));
});

test('a stop does not wait for ever for a write, whose row stays unknown', async () => {
  const server = await profile.serve();
  const arrived = new Promise((resolve) => answerCalls(rest, resolve));
  const abandoned = assert.rejects(server.client(rest.key).call('write', { what: 'abandoned' }));
  await arrived;
  await server.stop();
  await abandoned;
  assert.deepEqual((await profile.audit('--search', 'abandoned')).map((row) => row.outcome), ['unknown']);
});

test('the signal of a broken pipe does not end the connector', async () => {
  const server = await profile.serve();
  server.child.kill('SIGPIPE');
  await server.client(rest.key).toolNames();
  await server.stop();
});
