// What the doctor's tests share.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const guide = readFileSync(join(process.env.AIK_TESTS_DIR, '../docs/troubleshooting.md'), 'utf8');

const resolverLibrary = join(process.env.AIK_BIN_DIR, 'libtest-resolver.so');
// The loader would go on without it, and the system's resolver would be asked.
assert.ok(existsSync(resolverLibrary), 'Build the target test-resolver first.');

/** For a program whose name lookups must stay on this computer: see resolver/Resolver.cpp. */
export const localResolver = {
  LD_PRELOAD: resolverLibrary,
  ASAN_OPTIONS: 'verify_asan_link_order=0',
};

/** The checks, after making sure that the verdict and the exit code agree with them. */
export async function examine(user, service, env) {
  const { code, stdout, stderr } = await user.run(['doctor', ...(service ? [service] : []), '--json'], { env });
  assert.ok(stdout, stderr);
  const { ok, checks } = JSON.parse(stdout);
  assert.equal(ok, !checks.some((check) => check.status === 'failed'));
  assert.equal(code, ok ? 0 : 1);
  return checks;
}

/** Asserts that the first link with that status is `id` with `code`, has a fix, and is in the guide. */
export function assertCause(checks, id, code, status = 'failed') {
  const first = checks.find((check) => check.status === status);
  assert.deepEqual([first?.id, first?.code], [id, code], JSON.stringify(checks, null, 1));
  assert.ok(first.summary && first.fix, JSON.stringify(first));
  assert.ok(guide.includes(`\n### ${code}\n`), `The troubleshooting guide has no heading for ${code}.`);
  return first;
}

export const statusesOf = (checks) => Object.fromEntries(checks.map((check) => [check.id, check.status]));
