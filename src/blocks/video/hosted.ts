/** A video on YouTube or Vimeo. */
export interface HostedVideo {
  host: string;
  /** Its own page there. */
  page: string;
  /** A player that starts at once, and is asked to track nobody. */
  player: string;
  isUpright: boolean;
}

/** "90", "90s" and "1m30s" are the same moment. */
function secondsOf(time: string | null | undefined): number {
  const [, hours, minutes, seconds] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? '') ?? [];
  return Number(hours ?? 0) * 3600 + Number(minutes ?? 0) * 60 + Number(seconds ?? 0);
}

function onYouTube({ hostname, pathname, searchParams }: URL, start: number): HostedVideo | undefined {
  const inPath = hostname === 'youtu.be' ? /^\/([^/]+)/ : /^\/(?:embed|shorts|live|v)\/([^/]+)/;
  const id = inPath.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
  // A playlist's player has a name of the same length as a video's.
  if (!/^[\w-]{11}$/.test(id) || id === 'videoseries') return undefined;
  return {
    host: 'YouTube',
    page: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ''}`,
    player: `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&rel=0${start ? `&start=${start}` : ''}`,
    isUpright: pathname.startsWith('/shorts/'),
  };
}

function onVimeo({ pathname, searchParams }: URL, start: number): HostedVideo | undefined {
  const [, id, inPath] = /^(?:\/channels\/[^/]+|.*\/videos?)?\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(pathname) ?? [];
  if (!id) return undefined;
  // An unlisted video plays only with its key.
  const key = inPath ?? /^[\da-f]+$/.exec(searchParams.get('h') ?? '')?.[0];
  const moment = start ? `#t=${start}s` : '';
  return {
    host: 'Vimeo',
    page: `https://vimeo.com/${id}${key ? `/${key}` : ''}${moment}`,
    player: `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}${moment}`,
    isUpright: false,
  };
}

/** Reads what people copy: the address bar, with or without https://, a link from "Share", or the code from "Embed". */
export function hostedVideo(pasted: string): HostedVideo | undefined {
  const written = (/\ssrc=["']([^"']+)/.exec(pasted)?.[1] ?? pasted).trim().replaceAll('&amp;', '&');
  const address = `https://${written.replace(/^(https?:)?\/\//i, '')}`;
  if (written.startsWith('/') && !written.startsWith('//')) return undefined;
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  const { hostname, searchParams, hash } = url;
  const start = secondsOf(searchParams.get('t') ?? searchParams.get('start') ?? /^#t=(.+)/.exec(hash)?.[1]);
  if (/^(youtu\.be|((www|m|music)\.)?youtube(-nocookie)?\.com)$/.test(hostname)) return onYouTube(url, start);
  return /^((www|player)\.)?vimeo\.com$/.test(hostname) ? onVimeo(url, start) : undefined;
}
