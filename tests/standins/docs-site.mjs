// A docs site with the Globus API: bearer keys, an audit row for each call and a quota for each key.
import { listen, sendJson } from './mcp-http.mjs';

export const siteKey = 'aik_site_0123456789abcdef0123456789abcdef';
export const otherSiteKey = 'aik_site_fedcba9876543210fedcba9876543210';
export const fullText = '\uFEFF# All of it\r\n\r\n  naïve 文書\n\n';

const page = (slug, title, section, body, bodyFormat = 'markdown') =>
  ({ slug, title, section, body, bodyFormat, permalink: `https://docs.example.com/${slug}` });

/** `quota` is the number of requests that each key may make; `label` answers whoami where `hasWhoami` is set. */
export async function startDocsSite({ root = '' } = {}) {
  const site = await listen(handle, root);
  Object.assign(site, {
    keys: new Map([[siteKey, 'laptop'], [otherSiteKey, 'build server']]),
    quota: Infinity,
    hasWhoami: false,
    audit: [],
    pages: [
      page('overview', 'Overview', 'Start', '# Overview\n\nWhat it is.'),
      page('guides/set up', 'Set-up', 'Guides', 'Install it.'),
      page('loop', 'Coordination Loop', 'Guides', '', 'structured-only'),
    ],
    goals: [{ id: 'g1', status: 'on-track' }],
    projects: [{ id: 'p1', status: 'active' }],
  });

  const routes = [
    [/^\/docs$/, 'ai.docs.list', () => ({ docs: site.pages.map(({ slug, title, section }) => ({ slug, title, section })) })],
    [/^\/docs\/([^/]+)$/, 'ai.docs.get', (query, slug) => site.pages.find((each) => each.slug === slug)],
    [/^\/search$/, 'ai.docs.search', (query) => ({ results: site.pages.filter(({ body }) => body.includes(query.q)) })],
    [/^\/graph\/neighbors$/, 'ai.graph.neighbors', (query) => ({ of: query.slug, neighbors: [] })],
    [/^\/graph\/query$/, 'ai.graph.query', () => ({ edges: [] })],
    [/^\/goals$/, 'ai.goals.list', () => ({ goals: site.goals })],
    [/^\/goals\/([^/]+)$/, 'ai.goals.get', (query, id) => site.goals.find((each) => each.id === id)],
    [/^\/projects$/, 'ai.projects.list', () => ({ projects: site.projects })],
    [/^\/projects\/([^/]+)$/, 'ai.projects.get', (query, id) => site.projects.find((each) => each.id === id)],
    [/^\/capacity$/, 'ai.capacity.get', () => ({ teams: [] })],
    [/^\/audit$/, 'ai.audit.list', () => ({ events: site.audit })],
  ];

  function handle(request, response) {
    const url = new URL(request.url, site.origin);
    if (url.pathname === `${root}/llms-full.txt`)
      return response.writeHead(200, { 'content-type': 'text/plain' }).end(fullText);
    const base = `${root}/api/ai/v1`;
    // Like any single-page site, it answers an unknown path with its front page.
    if (!url.pathname.startsWith(`${base}/`))
      return response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><title>Docs</title>');

    const label = site.keys.get(request.headers.authorization?.replace(/^Bearer /, ''));
    if (!label) return sendJson(response, 401, { error: 'unknown key' });
    const actor = `ai-consumer:${label}`;
    if (site.audit.filter((row) => row.actor === actor).length >= site.quota)
      return sendJson(response, 429, { error: 'slow down' }, { 'retry-after': '17' });

    const path = url.pathname.slice(base.length);
    if (path === '/whoami' && site.hasWhoami) return sendJson(response, 200, { label });
    const [pattern, action, answer] = routes.find(([each]) => each.test(path)) ?? [];
    if (!pattern) return sendJson(response, 404, { error: 'no such route' });
    const query = Object.fromEntries(url.searchParams);
    site.audit.push({ actor, action, via: query.via });
    const body = answer(query, decodeURIComponent(path.match(pattern)[1] ?? ''));
    sendJson(response, body ? 200 : 404, body ?? { error: 'not found' });
  }
  return site;
}
