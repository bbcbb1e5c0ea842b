import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as views from './views.ts';

/** The modules that the engine hands to a site's own code, so that there is one React and one of each context. */
export const providedModules: Readonly<Record<string, object>> = {
  react,
  'react-dom': reactDom,
  'react/jsx-runtime': jsxRuntime,
  'mainstreet/block': views,
};
