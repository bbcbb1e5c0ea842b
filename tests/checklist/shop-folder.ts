import { liveShopFolder, shopFolder } from '../support/folders.ts';

/** The frozen copy, so that an owner's edits cannot fail CI. `npm run test:shop` holds the live shop to the same tests. */
export const checkedFolder = process.env['MODE'] === 'live' ? liveShopFolder : shopFolder;
