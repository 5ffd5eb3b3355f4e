/** What the browser keeps between visits. Storage may be refused, as in a private window, and the page then forgets. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`parlour:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`parlour:${key}`, value);
  } catch {}
}
