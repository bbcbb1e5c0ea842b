import { Play } from 'lucide';
import {
  Glyph,
  Link,
  phrase,
  PictureView,
  Section,
  SideSection,
  useSite,
  useWords,
  type ViewProps,
} from 'mainstreet/block';
import { useState, type ReactNode } from 'react';
import type { HostedVideo } from './hosted.ts';
import type { video, VideoExtras } from './schema.ts';
import * as styles from './styles.ts';
import { ownWords } from './words.ts';

type Props = ViewProps<typeof video, VideoExtras>;
type Block = Props['block'];

/** The browser plays a file by itself. */
export function needsScript({ hosted }: Block): boolean {
  return hosted !== undefined;
}

function OwnVideo({ block: { title, src, poster, captions } }: { block: Block }): ReactNode {
  const { language } = useSite();
  const words = useWords(ownWords);
  return (
    // oxlint-disable-next-line jsx-a11y/media-has-caption -- the track is there whenever the editor has given one
    <video
      controls
      playsInline
      aria-label={title}
      src={src}
      poster={poster?.src}
      preload={poster ? 'none' : 'metadata'}
    >
      {captions && <track kind="captions" src={captions} srcLang={language} label={words.captionsName} default />}
    </video>
  );
}

function takeFocus(player: HTMLElement | null): void {
  player?.focus();
}

/** A link to the video's own page, until a click puts the player in its place. */
function Hosted({ block: { title, poster }, hosted }: { block: Block; hosted: HostedVideo }): ReactNode {
  const words = useWords(ownWords);
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying) {
    return (
      // oxlint-disable-next-line react/iframe-missing-sandbox -- another origin is isolated already, and players need script and storage
      <iframe
        ref={takeFocus}
        title={title}
        src={hosted.player}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        referrerPolicy="strict-origin-when-cross-origin"
      />
    );
  }
  return (
    <>
      <PictureView picture={poster} width={1200} />
      <Link
        href={hosted.page}
        className={styles.play}
        aria-label={`${phrase(words.playVideo, { title })} ${phrase(words.playsFrom, { host: hosted.host })}`}
        onClick={(event) => {
          event.preventDefault();
          setPlaying(true);
        }}
      >
        <Glyph of={Play} />
        <span>
          <b>{title}</b> {phrase(words.playsFrom, { host: hosted.host })}
        </span>
      </Link>
    </>
  );
}

export function View({ block, level }: Props): ReactNode {
  const { hosted, upright = hosted?.isUpright, text, points } = block;
  const screen = (
    <div className={styles.screen} data-tone="ink" data-upright={upright ? '' : undefined}>
      {hosted ? <Hosted block={block} hosted={hosted} /> : <OwnVideo block={block} />}
    </div>
  );
  // A heading alone would leave the column beside a wide video empty.
  return Boolean(text ?? points) || upright ? (
    <SideSection block={block} level={level} shape={upright ? 'halves' : 'beside'}>
      {screen}
    </SideSection>
  ) : (
    <Section block={block} level={level}>
      {screen}
    </Section>
  );
}
