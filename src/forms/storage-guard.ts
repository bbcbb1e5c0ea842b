// The mail library reads `localStorage` as it is imported, which throws where a browser blocks storage.
// It works without storage, so the property is hidden from it in that case.
if (typeof window !== 'undefined') {
  try {
    Reflect.get(window, 'localStorage');
  } catch {
    Object.defineProperty(window, 'localStorage', { value: undefined, configurable: true });
  }
}

export {};
