// A user with a home folder of their own, for tests that touch AI apps' configs.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { freePort, makeFolder, Profile } from './connector.mjs';

export const configPaths = {
  'claude-desktop': '.config/Claude/claude_desktop_config.json',
  'claude-code': '.claude.json',
  cursor: '.cursor/mcp.json',
  vscode: '.config/Code/User/mcp.json',
  windsurf: '.codeium/windsurf/mcp_config.json',
  zed: '.config/zed/settings.json',
  codex: '.codex/config.toml',
  gemini: '.gemini/settings.json',
};

export class User extends Profile {
  constructor(env = {}) {
    super({ HOME: makeFolder(), ...env });
  }

  /** With a free port as the configured one, so that nothing meets a real connector on the default port. */
  static async create(env) {
    const user = new this(env);
    user.port = await freePort();
    await user.ok(['config', 'set', 'port', String(user.port)]);
    return user;
  }

  /** With a connector that runs until the test ends. */
  static async serving(t, env) {
    const user = await User.create(env);
    user.server = await user.serve([]);
    t.after(() => user.server.stop());
    return user;
  }

  path(app) {
    return join(this.env.HOME, configPaths[app]);
  }

  /** Undefined where there is no file. */
  read(app) {
    return existsSync(this.path(app)) ? readFileSync(this.path(app), 'utf8') : undefined;
  }

  write(app, content) {
    mkdirSync(dirname(this.path(app)), { recursive: true });
    writeFileSync(this.path(app), typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content, null, 2) : content);
  }

  backups(app) {
    const folder = dirname(this.path(app));
    return readdirSync(folder)
      .filter((name) => name.startsWith(`${basename(this.path(app))}.aik-backup-`))
      .map((name) => join(folder, name));
  }

  keyIn(app) {
    return this.read(app).match(/aik_local_\w+/)[0];
  }

  connect(app, service = 'manual', ...options) {
    return this.ok(['connect', app, '--service', service, ...options]);
  }

  disconnect(app, service = 'manual') {
    return this.ok(['disconnect', app, '--service', service]);
  }

  /** The app's first connection, as `aik connect` observes it. */
  async link(app) {
    return (await this.json(['connect'])).find((each) => each.app === app).connections[0];
  }

  async activeKeys() {
    return (await this.json(['key', 'list'])).filter((key) => key.kind === 'access-key' && key.state === 'active');
  }
}
