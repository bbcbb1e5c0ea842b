/** Values kept for this tab only. Where storage is blocked or full, they last until the page is left. */
const memory = new Map<string, string>();

const prefix = 'mainstreet:';

export function recall(key: string): unknown {
  try {
    return JSON.parse(memory.get(key) ?? sessionStorage.getItem(prefix + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether the value would outlast a reload. */
export function remember(key: string, value: object | true | null): boolean {
  memory.set(key, JSON.stringify(value));
  try {
    if (value === null) sessionStorage.removeItem(prefix + key);
    else sessionStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
