import { ensureBrowser } from './browser.js';
import { ensureNginx } from './nginx.js';
import { ensureOpenssl } from './openssl.js';

// Installs the programs that the tests drive, or fails: no test is skipped for want of one.
ensureBrowser();
ensureNginx();
ensureOpenssl();
