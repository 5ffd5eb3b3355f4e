/** A file that a Windows editor or PowerShell saved may be UTF-16, and then its first bytes say so. */
export function encodingOf(start: Uint8Array): 'utf-8' | 'utf-16le' {
  return start[0] === 0xff && start[1] === 0xfe ? 'utf-16le' : 'utf-8';
}
