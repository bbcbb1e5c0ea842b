/** Closes a <details> on Escape, on following a link, and when a click or the focus goes elsewhere. Returns a function that stops it. */
export function closeWhenLeft(details: HTMLDetailsElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const closeIf = (condition: boolean): void => {
    details.open &&= !condition;
  };
  document.addEventListener(
    'click',
    ({ target }) => closeIf(target instanceof Element && (!details.contains(target) || target.closest('a') !== null)),
    options,
  );
  document.addEventListener(
    'focusin',
    ({ target }) => closeIf(target instanceof Element && !details.contains(target)),
    options,
  );
  window.addEventListener('popstate', () => closeIf(true), options);
  details.addEventListener(
    'keydown',
    ({ key }) => {
      if (key === 'Escape') details.querySelector('summary')?.focus();
      closeIf(key === 'Escape');
    },
    options,
  );
  return () => listening.abort();
}
