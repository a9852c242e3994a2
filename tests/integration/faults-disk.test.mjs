// A disk that is really full: a small tmpfs, in a mount namespace that this test makes for itself.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { User } from '../support/aiApps.mjs';
import { aikPath, makeFolder, Profile, runProgram } from '../support/connector.mjs';
import { inLanes, MiB } from '../support/faults.mjs';

const inNamespace = (...command) => spawnSync('unshare', ['--map-root-user', '--mount', ...command], { encoding: 'utf8' });
const mountCommand = (folder) => ['mount', '-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', folder];

/** A profile on a disk of its own, with the keys `app`, `first` and `second`. */
async function profileOnSmallDisk() {
  const disk = makeFolder();
  execFileSync('mount', mountCommand(disk).slice(1));
  const profile = new Profile();
  profile.folder = profile.env.AIK_HOME = join(disk, 'profile');
  const keys = {};
  for (const label of ['app', 'first', 'second']) keys[label] = await profile.createKey(label);
  const filler = join(disk, 'filler');
  const fill = () => {
    assert.throws(() => appendFileSync(filler, Buffer.alloc(20 * MiB)), { code: 'ENOSPC' });
    assert.equal(statfsSync(disk).bavail, 0);
  };
  return { profile, keys, disk, fill, free: () => rmSync(filler) };
}

/** Makes calls with large rows until one is refused. Gives the number that were answered. */
async function callUntilRefused(client) {
  const padding = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, 'x'.repeat(900)]));
  let answered = 0;
  await inLanes(8, async () => {
    const { body } = await client.send('tools/call', { name: 'listGoals', arguments: padding });
    if (body.result) return ++answered;
    assert.match(body.error.message, /cannot write its audit.*disk.*is full.*audit prune/s);
    return false;
  });
  return answered;
}

function declareTests() {
  test('when other files fill the disk, refusals are clear, access can be taken away, and calls resume by themselves', async (t) => {
    const { profile, keys, disk, fill, free } = await profileOnSmallDisk();
    const server = await profile.serve();
    t.after(() => server.stop());
    const client = server.client(keys.app);
    fill();
    let answered = await callUntilRefused(client);
    for (const command of [
      ['key', 'create', 'third', '--service', 'manual'],
      ['config', 'set', 'theme', 'dark'],
      ['audit', 'export', '--output', join(disk, 'export')],
    ]) {
      const { code, stdout, stderr } = await profile.run(command);
      assert.deepEqual([code, stdout], [1, ''], `${command.join(' ')}: ${stderr}`);
      assert.match(stderr, /free some space/i);
    }
    const redirected = await runProgram('sh', ['-c', '"$0" key list > "$1"', aikPath, join(disk, 'list')], { env: profile.env });
    assert.equal(redirected.code, 1);
    assert.match(redirected.stderr, /output could not be written/);

    for (const label of ['first', 'second']) {
      await profile.ok(['key', 'revoke', label]);
      assert.equal((await server.client(keys[label]).send('ping')).status, 401);
      fill();
      answered += await callUntilRefused(client);
    }
    await profile.ok(['config', 'set', 'paused', 'true']);
    assert.equal((await profile.audit('--action', 'admin.key.revoke')).length, 2);

    free();
    await profile.ok(['config', 'set', 'paused', 'false']);
    await client.callJson('listGoals');
    assert.equal((await profile.audit('--tool', 'listGoals')).length, answered + 1);
  });

  test('when the audit fills the disk, pruning gives the space back without a restart', async (t) => {
    const { profile, keys } = await profileOnSmallDisk();
    const server = await profile.serve();
    t.after(() => server.stop());
    const client = server.client(keys.app);
    const answered = await callUntilRefused(client);
    assert.ok(answered > 500);
    assert.match(await profile.ok(['audit', 'prune', '--before', 'now']), new RegExp(`: ${answered + 3}$`, 'm'));
    await client.callJson('listGoals');
    assert.deepEqual((await profile.audit()).map((row) => row.tool ?? row.action), ['listGoals', 'admin.audit.prune']);
    assert.ok(statSync(join(profile.folder, 'audit.db')).size < MiB);
    await profile.createKey('third');
  });

  test("an AI app's config on a full disk is left as it is", async () => {
    const { disk, fill } = await profileOnSmallDisk();
    const user = await User.create({ HOME: disk });
    user.write('cursor', '{"mcpServers":{}}');
    fill();
    assert.equal((await user.run(['connect', 'cursor', '--service', 'manual'])).code, 1);
    assert.equal(user.read('cursor'), '{"mcpServers":{}}');
    assert.deepEqual(await user.activeKeys(), []);
  });

  test('on a disk that filled while nothing ran, commands work and the connector starts', async (t) => {
    const { profile, keys, fill, free } = await profileOnSmallDisk();
    for (const command of [['key', 'list'], ['audit', 'list'], ['key', 'revoke', 'first'], ['audit', 'prune', '--before', 'now']]) {
      fill();
      await profile.ok(command);
    }
    fill();
    const server = await profile.serve();
    t.after(() => server.stop());
    assert.equal((await server.client(keys.first).send('ping')).status, 401);
    free();
    await server.client(keys.app).callJson('listGoals');
  });
}

if (process.argv.includes('--in-namespace')) {
  declareTests();
} else {
  test('a full disk', (t) => {
    const trial = inNamespace(...mountCommand(makeFolder()));
    if (trial.status !== 0) return t.skip(`a tmpfs cannot be mounted here: ${trial.error ?? trial.stderr}`);
    const { status, stdout, stderr } = inNamespace(process.execPath, '--test-reporter=spec', import.meta.filename, '--in-namespace');
    console.log(stdout + stderr);
    assert.equal(status, 0);
  });
}
