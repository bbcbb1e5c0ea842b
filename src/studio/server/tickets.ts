import { UsageError } from '../../messages/usage-error.ts';
import { shortHash } from '../../pictures/inspect.ts';
import { readPublicFile, type SiteSource } from '../../store/site-source.ts';

/** A file in _public is edited by a ticket that stands for its bytes. Those of a deleted one are kept for Undo. */
export interface Tickets {
  /** A file's text, or for one in _public its ticket. */
  textOf: (source: SiteSource, path: string) => string | null;
  keep: (source: SiteSource, path: string) => void;
  redeem: (path: string, ticket: string) => Buffer;
}

export function publicAddressOf(path: string): string | undefined {
  return path.startsWith('_public/') ? path.slice('_public'.length) : undefined;
}

export function createTickets(): Tickets {
  const kept = new Map<string, Buffer>();
  const bytesOf = (source: SiteSource, path: string): Buffer | undefined => {
    const address = publicAddressOf(path);
    return address !== undefined && source.publicFiles.has(address) ? readPublicFile(source, address) : undefined;
  };
  // A ticket is good for one path only, so that no file can be given another kind of ending.
  const ticketOf = (path: string, bytes: Buffer): string => `${path} ${shortHash(bytes)}`;
  return {
    textOf(source, path) {
      const bytes = bytesOf(source, path);
      return bytes ? ticketOf(path, bytes) : (source.files.get(path)?.text ?? null);
    },
    keep(source, path) {
      const bytes = bytesOf(source, path);
      if (bytes) kept.set(ticketOf(path, bytes), bytes);
    },
    redeem(path, ticket) {
      const bytes = ticket.startsWith(`${path} `) ? kept.get(ticket) : undefined;
      if (!bytes)
        throw new UsageError('A deleted file can no longer be brought back. Discard that change, and upload it again.');
      return bytes;
    },
  };
}
