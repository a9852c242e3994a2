// What the audit records, how it is searched and exported, and what happens when it cannot be written.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'node:test';
import { aikPath, eventually, makeFolder, MODERN, Profile } from '../support/connector.mjs';

async function running(t) {
  const profile = new Profile();
  const key = await profile.createKey('app');
  const server = await profile.serve();
  t.after(() => server.child.killed || server.stop());
  return { profile, key, server, client: server.client(key) };
}

test('each call, read, list, prompt and admin change has one row, and the handshake has none', async (t) => {
  const { profile, client } = await running(t);
  await client.result('initialize', { protocolVersion: '2025-11-25', clientInfo: { name: 'editor', version: '2.1' } });
  await client.result('tools/list');
  const [{ uri }] = (await client.result('resources/list')).resources;
  await client.result('resources/read', { uri });
  await client.result('prompts/get', { name: 'globus_architecture_qa' });
  await client.call('getDoc', { slug: 'no-such-page' });
  await profile.ok(['call', 'manual', 'listGoals']);

  const rows = (await profile.audit()).reverse();
  assert.deepEqual(
    rows.map((row) => [row.actor, row.via, row.outcome]),
    [['operator', 'cli', 'ok'], ...Array(3).fill(['ai-consumer:app', 'mcp', 'ok']), ['ai-consumer:app', 'mcp', 'error'], ['operator', 'cli', 'ok']],
  );
  assert.deepEqual(rows.slice(0, 2).map((row) => row.action), ['admin.key.create', 'ai.docs.list']);
  const { id, time, durationMs, reason, code, ...miss } = rows[4];
  assert.match(time, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
  assert.ok(durationMs > 0 && reason && code);
  assert.deepEqual(miss, {
    actor: 'ai-consumer:app', client: 'editor 2.1', service: 'manual', action: 'ai.docs.get', tool: 'getDoc',
    arguments: { slug: 'no-such-page' }, argumentsMasked: false, argumentsCut: false, outcome: 'error', status: 404, via: 'mcp', count: 1,
  });
});

test('every answered call has its row after kill -9', async (t) => {
  const { profile, server, client } = await running(t);
  await Promise.all([...Array(60).keys()].map((n) => client.call('searchDocs', { query: `q${n}` })));
  server.child.kill('SIGKILL');
  await server.exited;
  assert.equal((await profile.audit('--tool', 'searchDocs')).length, 60);
  await (await profile.serve()).stop();
});

test('arguments are masked and bounded, and no key reaches the profile', async (t) => {
  const { profile, key, server, client } = await running(t);
  await client.call('searchDocs', { query: `my key is ${key}`, password: 'hunter2-hunter2' });
  await client.call('searchDocs', { query: 'long '.repeat(100000) });
  await client.send('tools/call', { name: key }, { 'user-agent': key });
  await client.call('getDoc', { slug: key });
  await server.client(`${key}0`).send('ping');
  const [long, masked] = await profile.audit('--tool', 'searchDocs');
  assert.deepEqual([masked.arguments, masked.argumentsMasked], [{ query: 'my key is [masked]', password: '[masked]' }, true]);
  assert.ok(long.argumentsCut && JSON.stringify(long.arguments).length <= 4096);
  assert.deepEqual([...profile.filesHolding(key.slice(10)), ...profile.filesHolding('hunter2')], []);
  assert.ok(!server.stderr.includes(key));
});

test('a whole number beyond 64 bits keeps its digits', async (t) => {
  const { profile, client } = await running(t);
  const given = '{"ids":[123456789012345678901234567890,-18446744073709551617],"size":1e+30}';
  await client.post(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"listGoals","arguments":${given}}}`);
  await profile.run(['call', 'manual', 'listGoals', given]);
  assert.equal((await profile.ok(['audit', 'list', '--json'])).split(given).length, 3);
});

test('repeated 401s are counted in one row, and a revoked key is named', async (t) => {
  const { profile, server, client } = await running(t);
  for (let n = 0; n < 50; ++n) await server.client(`guess-${n}`).send('ping', {}, { 'user-agent': `agent ${n}` });
  await profile.ok(['key', 'revoke', 'app']);
  for (let n = 0; n < 3; ++n) assert.equal((await client.send('ping')).status, 401);
  assert.deepEqual(
    (await profile.audit('--outcome', 'denied')).map((row) => [row.actor, row.code, row.status, row.count]),
    [['ai-consumer:app', 'key_revoked', 401, 3], ['unknown', 'key_unknown', 401, 50]],
  );
});

test('while the audit cannot be written calls are refused, revoking and pruning work, and it recovers', async (t) => {
  const { profile, client } = await running(t);
  await profile.createKey('other');
  const database = new DatabaseSync(join(profile.folder, 'audit.db'));
  database.exec("PRAGMA busy_timeout = 5000; CREATE TRIGGER broken BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'no'); END");
  for (let n = 0; n < 2; ++n) {
    const { body } = await client.send('tools/call', { name: 'listGoals' });
    assert.equal(body.result, undefined);
    assert.match(body.error.message, /cannot write its audit.*audit\.db/);
  }
  assert.equal((await profile.run(['key', 'create', 'third', '--service', 'manual'])).code, 1);
  await profile.ok(['key', 'revoke', 'other']);
  assert.match(await profile.ok(['audit', 'prune', '--before', 'now']), /: 2$/m);
  assert.deepEqual((await profile.json(['key', 'list'])).map((each) => each.state), ['active', 'revoked']);
  database.exec('DROP TRIGGER broken');
  database.close();
  await client.callJson('listGoals');
  assert.deepEqual((await profile.audit()).map((row) => [row.tool, row.outcome]), [['listGoals', 'ok']]);
});

test('list, follow and export take the same filters', async (t) => {
  const { profile, server, client } = await running(t);
  const follow = spawn(aikPath, ['audit', 'follow', '--json', '--since', '1h', '--key', 'APP', '--outcome', 'ok'], { env: { ...process.env, ...profile.env } });
  t.after(() => follow.kill());
  let followed = '';
  follow.stdout.on('data', (text) => (followed += text));
  await client.call('searchDocs', { query: 'Zürich\ntram' });
  await client.call('getDoc', { slug: 'absent' });
  await server.client(await profile.createKey('second'), MODERN).call('listGoals');
  await client.call('listProjects');

  const toolsIn = (lines) => lines.trim().split('\n').filter(Boolean).map((line) => JSON.parse(line).tool);
  await eventually(() => assert.deepEqual(toolsIn(followed), ['searchDocs', 'listProjects']));
  for (const [filter, tools] of [
    [['--key', 'second'], ['listGoals']],
    [['--actor', 'operator'], [null, null]],
    [['--service', 'manual', '--tool', 'getDoc'], ['getDoc']],
    [['--action', 'ai.docs.get'], ['getDoc']],
    [['--action-prefix', 'ai.docs'], ['searchDocs', 'getDoc']],
    [['--action-prefix', 'ai%'], []],
    [['--outcome', 'error'], ['getDoc']],
    [['--search', 'ZÜR tram'], ['searchDocs']],
    [['--search', '"wire-client" OR'], []],
    [['--before', '2020-01-01'], []],
  ]) {
    assert.deepEqual((await profile.audit(...filter)).map((row) => row.tool).reverse(), tools, filter.join(' '));
    assert.deepEqual(toolsIn(await profile.ok(['audit', 'export', '--format', 'jsonl', ...filter])), tools);
  }
  const { total, services, busiestTools } = await profile.json(['audit', 'summary']);
  assert.deepEqual([total.calls, total.errors, services[0].service, busiestTools.length], [4, 1, 'manual', 4]);
  assert.equal((await profile.run(['audit', 'list', '--since', '01/02/2027'])).code, 2);
});

test('no CSV cell becomes a formula', async (t) => {
  const { profile, client } = await running(t);
  await client.send('tools/call', { name: ' =1+1' }, { 'user-agent': '@SUM(A1);-2,"x"' });
  const file = join(makeFolder(), 'audit.csv');
  await profile.ok(['audit', 'export', '--format', 'csv', '--key', 'app', '--output', file]);
  const [heading, row] = readFileSync(file, 'utf8').split('\r\n');
  assert.match(heading, /^\uFEFFid,time,actor,client,service,action,tool,arguments,outcome,status,durationMs,via,/);
  assert.ok(row.includes(`,"'@SUM(A1);'-2,""x""","manual","ai.tools.call","' =1+1",`), row);
  assert.equal(statSync(file).mode & 0o777, 0o600);
});

test('rows stay until pruned or past the retention, and pruning is audited', async () => {
  const profile = new Profile();
  for (const label of ['old', 'recent']) await profile.createKey(label);
  const database = new DatabaseSync(join(profile.folder, 'audit.db'));
  database.exec(`UPDATE events SET time = time - iif(id = 1, 40, 20) * 86400000`);
  database.close();
  await profile.ok(['config', 'set', 'retention-days', '30']);
  const server = await profile.serve();
  await eventually(async () =>
    assert.deepEqual((await profile.audit()).map((row) => row.arguments.label ?? row.action), ['admin.audit.prune', 'admin.config.set', 'recent']),
  );
  await server.stop();
  const slip = await profile.run(['audit', 'prune', '--before', '2999-01-01']);
  assert.deepEqual([slip.code, /in the future.*--before now/s.test(slip.stderr), (await profile.audit()).length], [1, true, 3]);
  await profile.ok(['audit', 'prune', '--before', '1d']);
  const [pruned, ...rest] = await profile.audit();
  assert.deepEqual([pruned.action, pruned.arguments.rows, rest.length], ['admin.audit.prune', 1, 2]);
});
