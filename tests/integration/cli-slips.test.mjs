// The command line as people really type it. It needs a keyring.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { aikPath, eventually, makeFolder, Profile } from '../support/connector.mjs';

const directory = await startDirectory();
after(() => directory.stop());
const [key] = DIRECTORY_KEYS;
const addPeople = ['service', 'add', 'people', '--openapi', `${directory.origin}/openapi.json`];

test('at a terminal a key is asked for, ends with Enter and is not shown', async () => {
  const profile = new Profile();
  const terminal = spawn('script', ['-qec', `"$AIK" ${addPeople.join(' ')} --key-stdin`, '/dev/null'], {
    env: { ...process.env, ...profile.env, AIK: aikPath },
  });
  let screen = '';
  terminal.stdout.on('data', (text) => (screen += text));
  try {
    await eventually(() => assert.match(screen, /Paste the key/));
    terminal.stdin.write(`${key}\n`);
    assert.deepEqual(await once(terminal, 'close', { signal: AbortSignal.timeout(15000) }), [0, null], screen);
  } finally {
    terminal.kill();
  }
  assert.match(screen, /accepts the key/);
  assert.ok(!screen.includes(key));
});

test('a key given as an argument is neither stored nor repeated', async () => {
  const profile = new Profile();
  const letters = 'qWkTzpLmNvBxRsJdHgYc';
  for (const slip of [['--key', key], [`--key=${key}`], ['--key-stdin', key], ['--key-env', key], ['--key-file', key], ['--key-env', letters], ['--key-env', '']]) {
    const { code, stderr } = await profile.run([...addPeople, ...slip]);
    assert.notEqual(code, 0, slip[0]);
    assert.match(stderr, /never an argument|not the key itself/);
    assert.ok(!stderr.includes(key), stderr);
  }
  assert.deepEqual([...profile.filesHolding(key), ...profile.filesHolding(letters)], []);

  await profile.ok([...addPeople, '--key-env', 'NOT_YET_SET_PEOPLE_KEY_2']);
  await profile.ok(['service', 'add-key', 'people', 'a', '--key-file', 'secrets/People2024.key']);
  await profile.ok(['service', 'add-key', 'people', 'b', '--key-env', 'People_Key_Of_2024'], { env: { People_Key_Of_2024: key } });
});

test('lists with commas are taken apart or refused, and a scope that limits nothing is named', async () => {
  const profile = new Profile({ KEY: key });
  await profile.ok([...addPeople, '--key-env', 'KEY']);
  await profile.createKey('app', 'people', '--scope', 'people:read,people:write', '--off', 'addPerson,removePerson', '--expires', '2999-01-31');
  const { scopes, toolsOff, expires } = (await profile.json(['key', 'list'])).find(({ label }) => label === 'app');
  assert.deepEqual([scopes, toolsOff, expires], [['people:read', 'people:write'], ['addPerson', 'removePerson'], '2999-01-31T00:00:00.000Z']);
  assert.match((await profile.run(['service', 'set', 'people', '--block', '/a/*, /b/*'])).stderr, /block_invalid/);
  assert.match((await profile.run(['key', 'set', 'app', '--scope', 'people:raed'])).stderr, /No tool has the scope “people:raed”/);
  assert.match((await profile.run(['key', 'create', 'b', '--service', 'manual', '--scope', 'docs'])).stderr, /limits nothing/);
});

test('service test reports in JSON', async () => {
  const profile = new Profile({ KEY: key });
  await profile.ok([...addPeople, '--key-env', 'KEY']);
  assert.equal((await profile.json(['service', 'test', 'people'])).ok, true);
  const { code, stdout } = await profile.run(['service', 'test', 'people', '--json'], { env: { KEY: 'mistyped' } });
  assert.deepEqual([code, JSON.parse(stdout).ok, JSON.parse(stdout).code], [1, false, 'key_rejected']);
});

test("an export takes its format from the file's name, unless it is told", async () => {
  const profile = new Profile();
  await profile.createKey('app');
  const file = join(makeFolder(), 'audit.CSV');
  await profile.ok(['audit', 'export', '--output', file]);
  assert.match(readFileSync(file, 'utf8'), /^\uFEFFid,time,/);
  await profile.ok(['audit', 'export', '--output', file, '--format', 'jsonl']);
  assert.equal(JSON.parse(readFileSync(file, 'utf8')).action, 'admin.key.create');
});

test('removing a service names the entries left behind, and the manual can come back', async () => {
  const profile = new Profile({ HOME: makeFolder() });
  assert.match((await profile.run(['connect', 'cursor', '--service', 'manual'])).stderr, /does not seem to be installed/);
  await profile.ok(['config', 'set', 'port', '24600']);
  assert.deepEqual(await profile.json(['connect', '--update-all']), [{ app: 'cursor', entry: 'manual', problem: null }]);
  assert.match((await profile.run(['service', 'remove', 'Manual'])).stderr, /aik disconnect cursor --service manual/);
  await profile.ok(['service', 'add', 'manual', '--manual']);
  assert.equal((await profile.json(['tools', 'manual'])).length, 12);
});
