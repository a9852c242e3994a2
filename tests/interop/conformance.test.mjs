// Every scenario of the official conformance suite that needs none of its named tools or resources.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { runScenario, startKeyProxy } from '../support/conformance.mjs';
import { LEGACY, MODERN, Profile } from '../support/connector.mjs';

const profile = new Profile();
const key = await profile.createKey('conformance');
const server = await profile.serve();
const proxy = await startKeyProxy(server.url, key);
after(() => (proxy.stop(), server.stop()));

const both = ['tools-list', 'resources-list', 'prompts-list', 'completion-complete', 'server-sse-multiple-streams', 'dns-rebinding-protection'];
const scenarios = {
  [LEGACY]: [...both, 'server-initialize', 'server-session-lifecycle', 'ping', 'logging-set-level'],
  [MODERN]: [...both, 'server-stateless', 'caching', 'http-header-validation', 'sep-2164-resource-not-found', 'input-required-result-unsupported-methods'],
};

// Four checks of server-stateless call tools that only the suite's own server has.
const needsFixture = (check) => /^Not testable: server does not list the diagnostic tool/.test(check.errorMessage);

for (const [revision, names] of Object.entries(scenarios))
  for (const name of names)
    test(`${revision} ${name}`, async () => {
      const checks = await runScenario(proxy.url, name, revision);
      assert.ok(checks.length > 0);
      assert.deepEqual(checks.filter((check) => check.status === 'FAILURE' && !needsFixture(check)), []);
    });
