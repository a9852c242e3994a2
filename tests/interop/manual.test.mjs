// The official SDK clients, in both eras, against the built-in manual.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { makeFolder, Profile } from '../support/connector.mjs';
import { connectSdk, sdkKinds } from '../support/sdk-clients.mjs';

const profile = new Profile();
const server = await profile.serve();
after(() => server.stop());

const connect = (kind, key) => connectSdk(kind, { url: server.url, key }, kind);

const pages = Object.fromEntries([...Array(2100).keys()].map((n) => [`page-${n}.md`, `# Page ${n}`]));
await profile.ok(['service', 'add', 'large', '--folder', makeFolder(pages)]);

for (const name of sdkKinds) {
  test(`${name} calls all twelve tools, and each call is audited`, async () => {
    const client = await connect(name, await profile.createKey(name));
    assert.match(client.getInstructions(), /1\.1\.0/);
    const called = [];
    const call = async (tool, args = {}) => {
      const result = await client.callTool({ name: tool, arguments: args });
      assert.ok(!result.isError, `${tool}: ${result.content[0].text}`);
      called.push(tool);
      return JSON.parse(result.content[0].text);
    };

    const [goal] = (await call('listGoals')).goals;
    const [project] = (await call('listProjects')).projects;
    const mentions = (answer, text) => assert.ok(JSON.stringify(answer).includes(text), `${text} in ${JSON.stringify(answer)}`);
    mentions(await call('getGoalStatus', { goalId: goal.id }), goal.title);
    mentions(await call('getProjectStatus', { projectId: project.id }), project.title);
    mentions(await call('getTeamCapacity'), 'Sample');
    mentions(await call('listDocs'), goal.slug);
    mentions(await call('searchDocs', { query: goal.title }), goal.slug);
    assert.equal((await call('getDoc', { slug: goal.slug })).title, goal.title);
    mentions(await call('getDocsBatch', { slugs: ['absent', project.slug] }), project.title);
    mentions(await call('graphNeighbors', { slug: project.slug }), 'samples/goals/');
    mentions(await call('graphQuery', { type: 'project' }), project.slug);
    mentions(await call('listAuditEvents', { limit: 1 }), 'graphQuery');

    assert.deepEqual(called.toSorted(), (await client.listTools()).tools.map((tool) => tool.name).sort());
    const rows = (await profile.audit('--key', name)).reverse();
    assert.deepEqual(rows.map((row) => [row.tool, row.client]), called.map((tool) => [tool, `sdk-${name} 1.0.0`]));

    assert.match((await client.readResource({ uri: `docs://${goal.slug}` })).contents[0].text, /sample/i);
    assert.match((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate, /^docs:\/\//);
    const prompt = await client.getPrompt({ name: 'globus_architecture_qa', arguments: { goalId: goal.id } });
    mentions(prompt.messages, goal.title);
    await client.close();
  });

  test(`${name} pages through a large folder`, async () => {
    const client = await connect(name, await profile.createKey(`${name} large`, 'large'));
    const uris = [];
    let cursor;
    do {
      const page = await client.listResources(cursor ? { cursor } : undefined);
      uris.push(...page.resources.map((resource) => resource.uri));
      cursor = page.nextCursor;
    } while (cursor !== undefined);
    assert.deepEqual([uris.length, new Set(uris).size], [2101, 2101]);
    await client.close();
  });

  test(`${name} fails to connect with an unknown key`, () => assert.rejects(connect(name, 'aik_local_unknown')));
}
