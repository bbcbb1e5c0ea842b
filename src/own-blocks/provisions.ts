import createEmotion from '@emotion/css/create-instance';
import * as kit from '../kit/block.ts';
import { providedModules } from '../kit/provided.ts';
import * as views from '../kit/views.ts';
import { cache, emotionOptions } from '../theme/css.ts';
import type { Order } from './bundle.ts';

const styleMakers = ['css', 'keyframes', 'injectGlobal'] as const;
const anyNames = Object.fromEntries(Object.keys(providedModules).map((name) => [name, true as const]));

/** What a site's own code can import without installing it. */
export const provided: Order['provided'] = {
  node: { ...anyNames, 'mainstreet/block': Object.keys(kit).toSorted(), '@emotion/css': [...styleMakers, 'cx'] },
  browser: { ...anyNames, 'mainstreet/block': Object.keys(views).toSorted(), '@emotion/css': [] },
};

interface Provisions {
  modules: Readonly<Record<string, object>>;
  /** Ends the writing of styles, and gives their CSS. */
  closeStyles: () => string;
}

/** The modules for one block in Node. It has an emotion of its own, so that its CSS is known apart. */
export function provisionsForBlock(): Provisions {
  const emotion = createEmotion(emotionOptions);
  // A class of the theme can then be written into the block's own.
  Object.assign(emotion.cache.registered, cache.registered);
  let isClosed = false;
  const whileOpen =
    (name: (typeof styleMakers)[number]) =>
    (...parts: string[]): unknown => {
      if (!isClosed) return emotion[name](...parts);
      throw new Error(
        `${name} cannot be called while a page is drawn. Make variants with data attributes or CSS variables`,
      );
    };
  const makers = Object.fromEntries(styleMakers.map((name) => [name, whileOpen(name)]));
  return {
    modules: {
      ...providedModules,
      'mainstreet/block': { ...kit, css: makers['css'] },
      '@emotion/css': { ...emotion, ...makers },
    },
    closeStyles() {
      isClosed = true;
      return Object.values(emotion.cache.inserted).join('');
    },
  };
}
