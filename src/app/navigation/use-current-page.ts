import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType, type NavigateOptions } from 'react-router-dom';
import { staysPut } from '../../theme/behaviour/stays-put.ts';
import { useIsLive } from '../../theme/site-context.ts';
import type { Payload } from '../page-model.ts';
import { answerTo, followLinks } from './links.ts';
import { cachePage, loadPage } from './page-cache.ts';
import { arrive, ownScrolling } from './scroll.ts';
import { enter, entryOf, resumeVisit } from './visits.ts';

/** The page that the router's location names, with its shell. The one before it stays on screen until it has loaded. */
export function useCurrentPage(first: Payload): Payload & { path: string } {
  const { stamp } = first;
  const { base } = first.shell;
  const routed = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;
  const navigate = useNavigate();
  const [current, setCurrent] = useState({ ...first, path: routed.pathname });
  const arrived = useRef(routed);

  const go = useEffectEvent((address: string, options: NavigateOptions) => void navigate(address, options));
  useEffect(() => {
    cachePage(arrived.current.pathname, Promise.resolve(first));
    enter(entryOf(arrived.current), false);
    return ownScrolling();
  }, [first]);
  const isLive = useIsLive();
  useEffect(() => {
    if (isLive) resumeVisit();
  }, [isLive]);
  useEffect(() => followLinks({ base, stamp, navigate: go }), [base, stamp]);

  useLayoutEffect(() => {
    const path = routed.pathname;
    if (path === current.path) return undefined;
    let isWanted = true;
    loadPage(path, stamp).then(
      (payload) => isWanted && setCurrent({ ...payload, path }),
      () => isWanted && location.reload(),
    );
    return () => {
      isWanted = false;
    };
  }, [routed.pathname, current.path, stamp]);

  useLayoutEffect(() => {
    if (routed === arrived.current || routed.pathname !== current.path) return;
    arrived.current = routed;
    arrive({
      entry: entryOf(routed),
      hash: routed.hash,
      isReturn,
      staysPut: routed.state === staysPut,
    });
  }, [routed, current.path, isReturn]);

  useEffect(() => {
    const answer = routed.pathname === current.path && answerTo(routed.search);
    if (answer) go(answer, { replace: true });
  }, [routed, current.path]);

  return current;
}
