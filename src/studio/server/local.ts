import { randomUUID } from 'node:crypto';
import type { Hono } from 'hono';
import { originOnPort } from '../../server/http.ts';
import type { Workspace } from '../../server/workspace.ts';
import { createStudio } from './handler.ts';

/** The studio of `dev`: whoever reaches its port may edit. */
export function createLocalStudio(workspace: Workspace, sitePort: number): Hono {
  const session = { token: randomUUID() };
  return createStudio(workspace, {
    // Every server refuses a Host that is not its own.
    originOf: (c) => new URL(c.req.url).origin,
    sessionOf: () => session,
    addressOnSite: (c, site, route) => originOnPort(c, sitePort) + (site?.base ?? '/') + route.slice(1),
  });
}
