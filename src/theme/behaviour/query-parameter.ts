import { useSearchParams } from 'react-router-dom';
import { useIsLive } from '../site-context.ts';
import { staysPut } from './stays-put.ts';

/** A choice that is kept in the address, as ?NAME=VALUE. Changing it moves neither the page nor the focus. */
export function useQueryParameter(name: string): [value: string | undefined, set: (value: string | undefined) => void] {
  const [parameters, setParameters] = useSearchParams();
  // The HTML is the same for every query string, so the value applies only after hydration.
  const value = (useIsLive() && parameters.get(name)) || undefined;
  const set = (wanted: string | undefined): void => {
    const next = new URLSearchParams(parameters);
    if (wanted) next.set(name, wanted);
    else next.delete(name);
    setParameters(next, { state: staysPut });
  };
  return [value, set];
}
