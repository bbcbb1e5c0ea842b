/** An error from the operating system, such as a full disk or a folder that may not be written. */
export function isSystemError(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error;
}
