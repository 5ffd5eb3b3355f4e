/** Ignores a tap on a button that has only just arrived under a finger that was tapping something else. */

/** After a button it can only be a double tap. Steering taps come further apart. */
const SLIP_MS = { afterButton: 350, afterField: 700 };
const FINGER_PX = 44;

interface Touch {
  x: number;
  y: number;
  at: number;
  wasOnButton: boolean;
  /** The buttons as they lay then. */
  buttons: { label: string | null; box: DOMRect }[];
}

export function ignoreSlips(): void {
  let last: Touch | null = null;
  let isSlip = false;

  const onTouch = ({ clientX: x, clientY: y, timeStamp: at, target }: PointerEvent) => {
    const button = target instanceof Element ? target.closest('button') : null;
    const wasThere = ({ label, box }: Touch['buttons'][number]) =>
      label === button?.textContent && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const isSoon = last && at - last.at < SLIP_MS[last.wasOnButton ? 'afterButton' : 'afterField'];
    isSlip = !!(
      button &&
      last &&
      isSoon &&
      Math.hypot(x - last.x, y - last.y) < FINGER_PX &&
      !last.buttons.some(wasThere)
    );
    // A finger that drums on still hasn't chosen the button.
    last = last && isSlip ? { ...last, at } : { x, y, at, wasOnButton: !!button, buttons: buttonsShown() };
  };
  const onClick = (event: MouseEvent) => {
    // A click from the keyboard has no count.
    if (isSlip && event.detail > 0) event.stopPropagation();
  };
  addEventListener('pointerdown', onTouch, true);
  addEventListener('click', onClick, true);
}

function buttonsShown(): Touch['buttons'] {
  return [...document.querySelectorAll('button')]
    .filter((button) => getComputedStyle(button).visibility === 'visible')
    .map((button) => ({ label: button.textContent, box: button.getBoundingClientRect() }));
}
