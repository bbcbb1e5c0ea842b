export const ownWords = {
  copyLink: 'Copy link',
  shareOn: 'Share on {network}',
  copiedTitle: 'Link copied!',
  copiedText: 'The link has been copied to your clipboard.',
  copyFailedTitle: 'Failed to copy',
  copyFailedText: 'Please copy the link manually.',
};
