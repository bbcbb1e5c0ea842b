export const ids = { root: 'ms-root', main: 'ms-main', data: 'ms-data', consent: 'ms-consent' };
