import mime from 'mime';

export function fileType(path: string): string {
  return mime.getType(path) ?? 'application/octet-stream';
}
