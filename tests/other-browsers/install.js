import { ensureFirefox, ensureWebKit } from '../../tools/setup/other-browsers.js';

/** Before any test's clock runs. */
export default function install() {
  ensureFirefox();
  ensureWebKit();
}
