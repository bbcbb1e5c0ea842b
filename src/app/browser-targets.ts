/** The oldest browsers that the visitors' code is written for. */
export const browserTargets = ['chrome93', 'safari15.4', 'firefox94'];
