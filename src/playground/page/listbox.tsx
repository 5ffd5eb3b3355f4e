import { useEffect } from 'preact/hooks';
import { Icon } from './icon.tsx';

export interface Item {
  label: string;
  description?: string | null;
  /** A short note at the end of the line. */
  aside?: string;
  ticked?: boolean;
}

interface Props {
  id: string;
  label: string;
  items: Item[];
  /** The index the keyboard is on, or -1. Focus itself stays in the control that owns the list. */
  active: number;
  onChoose: (index: number) => void;
}

/** Where an arrow key moves to, wrapping at the ends; null for any other key. */
export function arrowedTo(key: string, active: number, count: number): number | null {
  if (count === 0 || (key !== 'ArrowDown' && key !== 'ArrowUp')) return null;
  return key === 'ArrowDown' ? (active + 1) % count : (Math.max(active, 0) + count - 1) % count;
}

export function Listbox({ id, label, items, active, onChoose }: Props) {
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  return (
    <div class="listbox" id={id} role="listbox" aria-label={label}>
      {items.map((item, index) => (
        <button
          key={index}
          type="button"
          role="option"
          id={`${id}-${index}`}
          tabIndex={-1}
          aria-selected={item.ticked ?? index === active}
          data-active={index === active}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(index)}
        >
          <span class="words">
            <b>{item.label}</b> {item.description && <small>{item.description}</small>}
          </span>
          {item.aside && <small class="aside">{item.aside}</small>}
          {item.ticked && <Icon name="tick" />}
        </button>
      ))}
    </div>
  );
}
