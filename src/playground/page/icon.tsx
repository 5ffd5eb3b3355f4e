import type { Person } from '../protocol.ts';

const PATHS = {
  text: 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15',
  thread: 'M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM8 9h8M8 12h5',
  dm: 'M16 8v5a2.5 2.5 0 0 0 5 0v-1a9 9 0 1 0-4 7.5M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0',
  menu: 'M4 7h16M4 12h16M4 17h16',
  theme: 'M10 4a8 8 0 1 0 10 10A7.5 7.5 0 0 1 10 4z',
  slow: 'M7 4h10M7 20h10M8 4c0 6 8 10 8 16M16 4c0 6-8 10-8 16',
  send: 'M5 12 3.5 4.5 21 12 3.5 19.5 5 12h7',
  slash: 'M15 5 9 19',
  close: 'M6 6l12 12M18 6 6 18',
  down: 'M6 9.5l6 6 6-6',
  tick: 'M5 12.5l5 5 9-10',
  eye: 'M2.5 12Q6 6 12 6t9.5 6Q18 18 12 18t-9.5-6M14 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0',
  outside: 'M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5M12.5 11.5v6M10 15l2.5 2.5L15 15',
  warning: 'M12 4 2.5 20h19zM12 10v4M12 17v.1',
  shield: 'M12 3 5 6v6q0 6 7 9 7-3 7-9V6z',
  back: 'M19 12H5M11 6l-6 6 6 6',
  pin: 'M8 3h8M9.5 3v6L6 14h12l-3.5-5V3M12 14v7',
  event: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  place: 'M12 21Q5 14 5 10a7 7 0 0 1 14 0q0 4-7 11M12 10v.1',
  clock: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2',
  person: 'M15.5 8.5a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M5.5 19q1-4 6.5-4t6.5 4z',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** Ids are a millisecond apart, so this steps round the colour wheel from one player or role to the next. */
export const hueOf = (id: string) => Number(((BigInt(id) >> 22n) * 83n) % 360n);

export function Avatar({ person }: { person: Person }) {
  return (
    <span class="avatar" style={{ background: `oklch(0.6 0.15 ${hueOf(person.id)})` }}>
      <Icon name="person" />
    </span>
  );
}

export function BotAvatar() {
  return <img class="avatar" src="/icon.svg" alt="" />;
}
