// Each official SDK client, over HTTP and stdio, through the relay to an upstream of the given eras.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readTool, startUpstream } from '../standins/mcp-upstream.mjs';
import { eventually } from './connector.mjs';
import { startRelay, textOf } from './relay.mjs';
import { connectSdk, sdkKinds } from './sdk-clients.mjs';

const heard = (client, method) => client.notices.filter((notice) => notice.method === `notifications/${method}`);

async function checkWhatIsBridged(client, upstream, label) {
  const { tools } = await client.listTools();
  for (const { name } of upstream.tools) assert.ok(tools.some((tool) => tool.name === name), name);
  assert.equal(client.getInstructions(), 'Be kind.');
  assert.deepEqual(JSON.parse(textOf(await client.call('save', { text: 'é\n😀' }))), { tool: 'save', text: 'é\n😀' });
  assert.equal((await client.listResources()).resources[0].uri, 'note://é');
  assert.equal((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate, 'note://{id}');
  assert.equal((await client.readResource({ uri: 'note://é' })).contents[0].text, 'text of note://é');
  await assert.rejects(client.readResource({ uri: 'other://x' }), /No such note/);
  assert.equal((await client.listPrompts()).prompts[0].name, 'greet');
  assert.equal((await client.getPrompt({ name: 'greet', arguments: { who: 'Ada' } })).messages[0].content.text, 'Hello Ada');
  const completing = { ref: { type: 'ref/prompt', name: 'greet' }, argument: { name: 'who', value: 'A' } };
  assert.deepEqual((await client.complete(completing)).completion.values, ['Ada']);

  // The upstream answers only once the client has seen its progress.
  const released = await client.call('hold', { label }, { onprogress: ({ message }) => upstream.held.get(message)() });
  assert.equal(textOf(released), `released ${label}`);
  const abort = new AbortController();
  await assert.rejects(client.call('hold', { label: `${label} cancelled` }, { signal: abort.signal, onprogress: () => abort.abort() }));
  await eventually(() => assert.ok(upstream.cancelled.includes(`${label} cancelled`)));
}

async function checkModernTools(client, isModernClient) {
  assert.deepEqual((await client.call('numbers')).structuredContent, isModernClient ? [1, 2] : { result: [1, 2] });
  assert.match(textOf(await client.call('regional', { region: 'Zürich ' })), /Zürich /);
  assert.equal(textOf(await client.call('two_rounds')), 'after round one');
}

async function checkWhatOneEraKeeps(client, upstream, label, isModernClient) {
  assert.equal(textOf(await client.call('ask')), 'Ada: because');
  if (!isModernClient) await client.setLoggingLevel('debug');
  await client.call('log', { text: label }, isModernClient ? { _meta: { 'io.modelcontextprotocol/logLevel': 'debug' } } : {});
  await eventually(() => assert.deepEqual(heard(client, 'message').map(({ params }) => params.data), [label]));

  const uri = `note://${label}`;
  if (isModernClient) await client.listen({ toolsListChanged: true, resourceSubscriptions: [uri] });
  else await client.subscribeResource({ uri });
  await eventually(() => {
    upstream.changeResource(uri);
    assert.equal(heard(client, 'resources/updated')[0]?.params.uri, uri);
  });
  upstream.addTool(readTool(label));
  await eventually(() => assert.equal(heard(client, 'tools/list_changed').length, 1));
  assert.match(textOf(await client.call(label)), new RegExp(label));
}

export function testRelayMatrix(eras) {
  test(`an upstream of era: ${eras}`, async (t) => {
    const upstream = await startUpstream(eras);
    const { profile, server, full } = await startRelay(t, upstream);
    const routes = {
      http: { url: server.url, key: full },
      stdio: { env: { ...profile.env, AI_CONSUMER_KEY: full } },
      direct: { args: ['--url', upstream.url], env: { AI_CONSUMER_KEY: upstream.key } },
    };
    for (const kind of sdkKinds) {
      for (const [way, route] of Object.entries(routes)) {
        await t.test(`${kind}, ${way}`, async (each) => {
          const label = `${kind}_${way}`.replace(' ', '_');
          const isModernClient = kind === 'v2 modern';
          const client = await connectSdk(kind, route);
          each.after(() => client.close());
          // A launcher that goes straight to the server passes pages on as they are, and v1 reads only one.
          if (kind === 'v1') client.listTools = allPages(client.listTools.bind(client));
          await checkWhatIsBridged(client, upstream, label);
          if (eras === 'modern' || (eras === 'both' && isModernClient)) await checkModernTools(client, isModernClient);
          if (eras === 'both' || isModernClient === (eras === 'modern'))
            await checkWhatOneEraKeeps(client, upstream, label, isModernClient);
          else assert.deepEqual(client.getServerCapabilities(), { tools: {}, resources: {}, prompts: {}, completions: {} });
        });
      }
    }
    const saves = (await profile.audit()).filter((row) => row.tool === 'save');
    assert.deepEqual(saves.map((row) => `${row.actor} ${row.outcome}`), Array(6).fill('ai-consumer:full ok'));
    assert.ok(!JSON.stringify(upstream.requests).includes(full));
  });
}

function allPages(listPage) {
  return async () => {
    const tools = [];
    for (let page = {}; page.nextCursor !== undefined || tools.length === 0; tools.push(...page.tools))
      page = await listPage({ cursor: page.nextCursor });
    return { tools };
  };
}
