// What a key may do, for each kind of service, judged by what reached the upstream.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DIRECTORY_KEYS, startDirectory } from '../standins/directory.mjs';
import { siteKey, startDocsSite } from '../standins/docs-site.mjs';
import { startAlloovium } from '../standins/mcp-presets.mjs';
import { eventually, makeFolder, Profile } from '../support/connector.mjs';

const vaultKey = 'ak_test_0123456789abcdef';
const [directory, site, vault] = [await startDirectory(), await startDocsSite(), await startAlloovium(vaultKey)];
const profile = new Profile({ DIRECTORY_KEY: DIRECTORY_KEYS[0], SITE_KEY: siteKey, VAULT_KEY: vaultKey });
const openApi = ['--openapi', `${directory.origin}/openapi.json`, '--key-env', 'DIRECTORY_KEY', '--mode'];
const restCalls = () => directory.requests.filter((request) => request.url.startsWith('/people')).length;

/** For each kind: how to add it, a read and a write with the scopes that they need, and the calls received. */
const kinds = {
  folder: { add: ['--folder', makeFolder({ 'overview.md': '# Overview' })], read: ['getDoc', { slug: 'overview' }] },
  site: {
    add: ['--docs-site', site.origin, '--key-env', 'SITE_KEY'],
    read: ['getDoc', { slug: 'overview' }],
    received: () => site.requests.length,
  },
  tools: { add: [...openApi, 'tools'], read: ['listPeople', {}, 'people:read'], write: ['addPerson', { name: 'A' }, 'people:write'], received: restCalls },
  explore: {
    add: [...openApi, 'explore'],
    read: ['api_call', { method: 'GET', path: '/people' }, 'people:read'],
    write: ['api_call', { method: 'POST', path: '/people', body: {} }, 'people:write'],
    received: restCalls,
  },
  relay: {
    add: ['--mcp', `${directory.origin}/mcp`, '--key-env', 'DIRECTORY_KEY'],
    read: ['find_ticket', {}],
    write: ['close_ticket', {}],
    received: () => directory.received('tools/call').length,
  },
  preset: {
    add: ['--preset', 'alloovium', '--base-url', vault.origin, '--key-env', 'VAULT_KEY'],
    read: ['vault_search', {}, 'vault:read'],
    write: ['vault_create_project', {}, 'vault:write'],
    received: () => vault.received('tools/call').length,
  },
};
for (const [name, kind] of Object.entries(kinds)) await profile.ok(['service', 'add', name, ...kind.add]);
const server = await profile.serve();
after(() => Promise.all([server.stop(), directory.stop(), site.stop(), vault.stop()]));

let keyCount = 0;
async function clientFor(service, ...options) {
  const label = `key ${++keyCount}`;
  return Object.assign(server.client(await profile.createKey(label, service, ...options)), { label });
}

/** The code that the call must be refused with, or null. */
function expectedRefusal({ access, scopes, off }, effect, scope) {
  if (off) return 'tool_off';
  if (scope && scopes.length > 0 && !scopes.includes(scope)) return 'scope_missing';
  return effect === 'read' ? null : { read: 'write_not_allowed', ask: 'approval_no_window', full: null }[access];
}

async function checkCalls(name, grant) {
  const kind = kinds[name];
  const effects = ['read', 'write'].filter((effect) => kind[effect]);
  const keyOff = grant.off === 'key' ? effects.flatMap((effect) => ['--off', kind[effect][0]]) : [];
  const client = await clientFor(name, '--access', grant.access, ...grant.scopes.flatMap((scope) => ['--scope', scope]), ...keyOff);
  const listed = await client.toolNames();
  const expectedRows = [];
  for (const effect of effects) {
    const [tool, args, scope] = kind[effect];
    const refusal = expectedRefusal(grant, effect, scope);
    const context = `${JSON.stringify(grant)} ${effect}`;
    const before = kind.received?.();
    const result = await client.call(tool, args);
    assert.equal(Boolean(result.isError), Boolean(refusal), `${context}: ${result.content[0].text}`);
    if (kind.received) assert.equal(kind.received() - before, refusal ? 0 : 1, context);
    if (refusal === 'scope_missing') assert.ok(result.content[0].text.includes(scope));
    assert.equal(listed.includes(tool), tool === 'api_call' ? !grant.off : [null, 'approval_no_window'].includes(refusal), context);
    expectedRows.unshift([`ai-consumer:${client.label}`, refusal ? 'denied' : 'ok', refusal]);
  }
  return expectedRows;
}

for (const [name, kind] of Object.entries(kinds))
  test(`access × scope × switch for ${name}`, async () => {
    const switchAll = (option) => profile.ok(['service', 'set', name, ...[kind.read, kind.write ?? kind.read].flatMap(([tool]) => [option, tool])]);
    const scopeSets = kind.write?.[2] ? [[], [kind.read[2]], [kind.write[2]]] : [[]];
    const expectedRows = [];
    for (const off of [null, 'key', 'service']) {
      if (off === 'service') await switchAll('--off');
      for (const access of ['read', 'ask', 'full'])
        for (const scopes of scopeSets) expectedRows.unshift(...(await checkCalls(name, { access, scopes, off })));
    }
    await switchAll('--on');
    const rows = await profile.audit('--service', name, '--action-prefix', 'ai.');
    assert.deepEqual(rows.map((row) => [row.actor, row.outcome, row.code]), expectedRows);
  });

for (const name of ['folder', 'site'])
  test(`resources and prompts of ${name} do not get around a switch`, async () => {
    const client = await clientFor(name, '--off', 'getDoc', '--off', 'getGoalStatus');
    const before = site.requests.length;
    for (const [method, params] of [
      ['resources/read', { uri: 'docs://overview' }],
      ['resources/read', { uri: 'docs://llms-full' }],
      ['prompts/get', { name: 'globus_architecture_qa', arguments: { goalId: 'g1' } }],
    ])
      assert.equal((await client.send(method, params)).body.error.data.code, 'tool_off');
    assert.equal(site.requests.length, before);
  });

test("the operator's verdict on a tool or route holds from the next request", async () => {
  const [relay, explore] = [await clientFor('relay'), await clientFor('explore')];
  await profile.ok(['service', 'set', 'relay', '--verdict', 'close_ticket=read', '--verdict', 'find_ticket=write']);
  assert.deepEqual(await relay.toolNames(), ['close_ticket']);
  await profile.ok(['service', 'set', 'relay', '--verdict', 'close_ticket=auto', '--verdict', 'find_ticket=auto']);
  assert.deepEqual(await relay.toolNames(), ['find_ticket']);
  await profile.ok(['service', 'set', 'explore', '--verdict', 'POST /people=read']);
  await explore.callJson('api_call', kinds.explore.write[1]);
  assert.equal((await explore.call('api_call', { method: 'DELETE', path: '/people/1' })).isError, true);
});

test('a budget counts costs and answers with the wait', async () => {
  const client = await clientFor('tools', '--access', 'full', '--budget', '6');
  const before = restCalls();
  await client.callJson('addPerson', { name: 'B' });
  await client.callJson('listPeople');
  const spent = await client.call('listPeople');
  assert.ok(spent._meta.retryAfterSeconds > 0 && spent._meta.retryAfterSeconds <= 60);
  assert.match(spent.content[0].text, new RegExp(`budget of 6.* ${spent._meta.retryAfterSeconds} s`));
  assert.equal(restCalls() - before, 2);
  await profile.ok(['key', 'set', client.label, '--budget', 'off']);
  await client.callJson('listPeople');
});

test('one service or everything can be paused', async () => {
  const [tools, folder] = [await clientFor('tools'), await clientFor('folder')];
  const arePaused = async () => [await tools.call('listPeople'), await folder.call('listDocs')].map((result) => /paused/.test(result.content[0].text));
  const before = restCalls();
  await profile.ok(['service', 'set', 'tools', '--pause']);
  assert.deepEqual(await arePaused(), [true, false]);
  await profile.ok(['service', 'set', 'tools', '--resume']);
  await profile.ok(['config', 'set', 'paused', 'true']);
  assert.deepEqual(await arePaused(), [true, true]);
  assert.equal(restCalls(), before);
  await profile.ok(['config', 'set', 'paused', 'false']);
  assert.deepEqual(await arePaused(), [false, false]);
});

test('when the client leaves, a read is cancelled and a write runs to its end', async (t) => {
  const client = await clientFor('tools', '--access', 'full');
  const held = [];
  directory.intercept = (request, response) => held.push(response);
  t.after(() => (directory.intercept = null));
  const leave = new AbortController();
  const calls = ['addPerson', 'listPeople'].map((name) => client.send('tools/call', { name }, {}, leave.signal).catch(() => {}));
  await eventually(() => assert.equal(held.length, 2));
  const outcomes = async () => Object.fromEntries((await profile.audit('--key', client.label)).map((row) => [row.tool, row.outcome]));
  assert.deepEqual(await outcomes(), { addPerson: 'unknown' }, 'the write has its row before it is sent');
  leave.abort();
  await Promise.all(calls);
  await eventually(async () => assert.deepEqual(await outcomes(), { addPerson: 'unknown', listPeople: 'cancelled' }));
  for (const response of held) response.end('{}');
  await eventually(async () => assert.deepEqual(await outcomes(), { addPerson: 'ok', listPeople: 'cancelled' }));
});

test('a write tool that starts to claim read-only waits for the operator', async () => {
  await fetch(`${directory.origin}/change`);
  const changes = await profile.json(['tools', 'relay', '--changes']);
  assert.deepEqual(changes.map((each) => [each.name, each.change, each.heldAsWrite]), [['close_ticket', 'changed', true], ['list_queues', 'new', false]]);
  assert.match(changes[0].diff, /^- .*Close a ticket[^]*^\+ .*Look at a ticket/m);
  assert.equal((await profile.run(['call', 'relay', 'close_ticket'])).code, 1);
  await profile.ok(['tools', 'relay', '--accept', 'close_ticket']);
  await profile.ok(['call', 'relay', 'close_ticket']);
  assert.deepEqual((await profile.json(['tools', 'relay', '--changes'])).map((each) => each.name), ['list_queues']);
});
