import { useEffect } from 'preact/hooks';

const CONTROLS = '.button:not([aria-disabled="true"]), [role="combobox"]:enabled';

function controlsOf(message: Element): HTMLElement[] {
  return [...message.querySelectorAll<HTMLElement>(CONTROLS)];
}

/** The control with the same label, or another on that message, or one on the newest message that has any. */
function successor(label: string | null, message: HTMLElement): HTMLElement | undefined {
  const own = message.isConnected ? controlsOf(message) : [];
  const messages = [...document.querySelectorAll('article')];
  const newestControls = messages.map(controlsOf).findLast((controls) => controls.length > 0);
  return (
    own.find((control) => control.textContent === label) ??
    own[0] ??
    newestControls?.[0] ??
    messages.at(-1) ??
    document.querySelector<HTMLElement>('.timeline') ??
    undefined
  );
}

/** When an edit takes away the control that had the focus, the browser drops it to the page. This passes it on. */
export function useKeptFocus(): void {
  useEffect(() => {
    let last: { control: HTMLElement; label: string | null; message: HTMLElement; byKeyboard: boolean } | null = null;
    const remember = ({ target: control }: FocusEvent) => {
      // A form gives the focus back to the control that opened it, if its answer has left that control in place.
      if (!(control instanceof HTMLElement) || control.closest('dialog')) return;
      const message = control.closest('article');
      last = message && { control, message, label: control.textContent, byKeyboard: control.matches(':focus-visible') };
    };
    const observer = new MutationObserver(() => {
      if (!last || (last.control.isConnected && !last.control.matches(':disabled'))) return;
      if (document.activeElement !== document.body && document.activeElement !== last.control) return;
      successor(last.label, last.message)?.focus({ preventScroll: !last.byKeyboard });
    });
    addEventListener('focusin', remember);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    return () => {
      removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
