import type { MouseEventHandler } from 'react';

/** When a row goes, the next one moves under the pointer, and would take the second half of a double click. */
export function onSingleClick(run: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) run();
  };
}
