// What the tests of folders and docs sites share.
import assert from 'node:assert/strict';

/** Arguments for each of the twelve tools, in the order of the list. */
export const docsCalls = ({ slug, query, goalId, projectId }) => ({
  searchDocs: { query },
  getDoc: { slug },
  listDocs: {},
  getDocsBatch: { slugs: [slug] },
  graphNeighbors: { slug },
  graphQuery: { type: 'goal' },
  listGoals: {},
  getGoalStatus: { goalId },
  listProjects: {},
  getProjectStatus: { projectId },
  getTeamCapacity: {},
  listAuditEvents: { limit: 5 },
});

export const promptName = 'globus_architecture_qa';

export async function promptText(client, args = {}) {
  const { messages } = await client.result('prompts/get', { name: promptName, arguments: args });
  assert.deepEqual(messages.map((message) => message.role), ['user']);
  return messages[0].content.text;
}

export const readResource = async (client, uri) => (await client.result('resources/read', { uri })).contents[0];

/** The parsed text of a call that must be an `isError` result. */
export async function toolFailure(client, tool, args) {
  const result = await client.call(tool, args);
  assert.equal(result.isError, true, JSON.stringify(result));
  return JSON.parse(result.content[0].text);
}

/** The error of a request that must be a JSON-RPC error. */
export async function rpcFailure(client, method, params) {
  const { body, text } = await client.send(method, params);
  assert.ok(body?.error, text);
  return body.error;
}

let lastService = 0;

/** Adds a service to a running server's profile and gives a client of it, which knows its `service`. */
export async function addDocsService(profile, server, options, input) {
  const service = `docs${++lastService}`;
  await profile.ok(['service', 'add', service, ...options], { input });
  return Object.assign(server.client(await profile.createKey(service, service)), { service });
}
