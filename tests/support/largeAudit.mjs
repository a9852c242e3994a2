import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { eventually } from './connector.mjs';

/** Gives a new profile that many rows over the last six days, and lets a connector index them. */
export async function fillAudit(profile, rowCount) {
  await profile.ok(['audit', 'list']);
  const audit = new DatabaseSync(join(profile.folder, 'audit.db'));
  const span = 6 * 86400000;
  audit.exec(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${rowCount})
    INSERT INTO events
    SELECT n, ${Date.now() - span} + n * ${span} / ${rowCount}, 'ai-consumer:key' || (n % 20), 'grant' || (n % 20), 'editor 1.0',
           'service' || (n % 4), iif(n % 5003 = 0, 'admin.key.set', 'ai.tools.call'), 'tool' || (n % 37),
           json_object('query', 'customer ' || (n * 7919 % 50000), 'id', 'order' || n || 'x'), 0, 0,
           iif(n % 17 = 0, 'error', 'ok'), 200, 200 + n * 104729 % 90000, 'mcp', '', '', 1
    FROM numbers`);
  audit.close();

  const server = await profile.serve();
  await eventually(() => {
    const index = new DatabaseSync(join(profile.folder, 'audit-index.db'), { readOnly: true });
    try {
      assert.ok(index.prepare('SELECT max(last_id) AS covered FROM spans').get().covered > rowCount - 2000);
    } finally {
      index.close();
    }
  }, 300000);
  await server.stop();
}
