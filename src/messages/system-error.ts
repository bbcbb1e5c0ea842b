import { getSystemErrorMap } from 'node:util';

/** An error from the operating system, such as a full disk or a folder that may not be written. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** The cause in the system's own words, such as "no space left on device", without its code and paths. */
export function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
