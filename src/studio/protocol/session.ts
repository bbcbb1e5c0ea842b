export const studioPath = '/_studio';
export const apiPath = `${studioPath}/api`;
export const sessionPath = `${studioPath}/session`;
export const eventsPath = `${studioPath}/events`;
/** With a route after it, this leads to that page of the site, which is on another origin. */
export const siteLinkPath = `${studioPath}/site`;
export const signInPath = `${studioPath}/sign-in`;
export const signedOutQuery = 'signed-out';
export const signOutPath = `${studioPath}/sign-out`;
export const invitationPath = `${studioPath}/invitation`;

export const tokenHeader = 'X-Studio-Token';

/** Someone who has signed in. */
export interface Editor {
  name: string;
  email: string;
}

export interface Session {
  /** Goes with every call. Only a script of the studio's own origin can read it. */
  token: string;
  /** Absent under `dev`, which has no sign-in. */
  editor?: Editor;
}
