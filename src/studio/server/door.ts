import type { Context } from 'hono';
import type { Site } from '../../compiler/site/site.ts';
import type { Session } from '../protocol/session.ts';

/** All that differs between the studio of `dev` and the hosted one. */
export interface Door {
  /** The one origin whose pages may make calls. */
  originOf: (c: Context) => string;
  /** Nothing for someone who is not signed in. */
  sessionOf: (c: Context) => Session | undefined;
  signOut?: (c: Context) => void;
  /** Where a route of the site can be seen. */
  addressOnSite: (c: Context, site: Site | undefined, route: string) => string | undefined;
}
