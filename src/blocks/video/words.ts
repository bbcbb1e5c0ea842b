export const ownWords = {
  playVideo: 'Play: {title}',
  playsFrom: 'Plays from {host}',
  captionsName: 'Captions',
};
