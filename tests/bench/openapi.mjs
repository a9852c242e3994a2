// Imports an OpenAPI document, and one with ten times its paths and schemas. Give a JSON document's file to
// measure that; by default it makes one of 300 operations and about 1.8 MB.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { documentFile, inQuery, jsonBody, object, openApi, startBareApi, string } from '../standins/rest-apis.mjs';
import { Profile } from '../support/connector.mjs';
import { memoryMiBOf, times } from '../support/measure.mjs';

function generated() {
  const field = { ...string, description: 'What this field holds, told at the usual length. '.repeat(6), example: 'text' };
  const ref = (i) => ({ $ref: `#/components/schemas/Kind${i % 150}` });
  const kind = (i) => object({ ...Object.fromEntries(times(25, (n) => [`field${n}`, field])), parent: ref(i + 1) });
  const route = (i) => ({
    get: { parameters: times(8, (n) => inQuery(`filter${n}`, field)), responses: { 200: jsonBody(ref(i)) } },
    put: { requestBody: jsonBody(ref(i)) },
  });
  return openApi(Object.fromEntries(times(150, (i) => [`/kind${i}/{id}`, route(i)])), {
    components: { schemas: Object.fromEntries(times(150, (i) => [`Kind${i}`, kind(i)])) },
  });
}

function multiplied(document, factor) {
  const result = { ...document, paths: {}, components: { ...document.components, schemas: {} } };
  for (let copy = 0; copy < factor; ++copy) {
    const text = JSON.stringify(document).replaceAll('#/components/schemas/', `$&C${copy}`);
    const { paths, components } = JSON.parse(text.replaceAll('"operationId":"', `$&c${copy}_`));
    for (const [path, item] of Object.entries(paths)) result.paths[`/c${copy}${path}`] = item;
    for (const [name, schema] of Object.entries(components?.schemas ?? {})) result.components.schemas[`C${copy}${name}`] = schema;
  }
  return result;
}

const api = await startBareApi();
const document = process.argv[2] ? JSON.parse(readFileSync(process.argv[2], 'utf8')) : generated();
const toolCounts = [];
for (const factor of [1, 10]) {
  const file = documentFile(multiplied(document, factor));
  const profile = new Profile();
  await profile.ok(['service', 'add', 'api', '--openapi', file, '--base-url', api.origin, '--mode', 'tools']);
  const server = await profile.serve();
  const client = server.client(await profile.createKey('bench', 'api', '--access', 'full'));
  // The first request for tools makes the server import the stored document.
  const start = performance.now();
  let page = await client.result('tools/list');
  const milliseconds = performance.now() - start;
  const peak = memoryMiBOf(server.child);
  let tools = page.tools.length;
  while (page.nextCursor) tools += (page = await client.result('tools/list', { cursor: page.nextCursor })).tools.length;
  await server.stop();
  toolCounts.push(tools);
  const megabytes = statSync(file).size / 1e6;
  console.log(`${megabytes.toFixed(1)} MB, ${tools} tools: imported and listed in ${milliseconds.toFixed(0)} ms, peak ${peak.toFixed(0)} MiB`);
}
assert.equal(toolCounts[1], 10 * toolCounts[0]);
await api.stop();
