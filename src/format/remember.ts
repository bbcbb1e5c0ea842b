const mostKept = 4096;

/** Remembers a pure function's answers. It starts afresh when it is full, so that a long-lived server does not grow. */
export function remembering<Result>(work: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Result>();
  return (key) => {
    if (known.has(key)) return known.get(key) as Result;
    if (known.size >= mostKept) known.clear();
    const result = work(key);
    known.set(key, result);
    return result;
  };
}
