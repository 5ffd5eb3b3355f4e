const KEY = 'parlour-theme';

/** Until one is chosen, the page follows the system's theme. */
export function applySavedTheme(): void {
  const system = matchMedia('(prefers-color-scheme: light)');
  system.onchange = applySavedTheme;
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? (system.matches ? 'light' : 'dark');
}

export function switchTheme(): void {
  localStorage.setItem(KEY, document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark');
  applySavedTheme();
}
