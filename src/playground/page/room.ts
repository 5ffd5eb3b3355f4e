import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { PageChannel, Scene } from '../protocol.ts';
import { type Act, OFFLINE } from './connection.ts';

export type SheetName = 'pins' | 'events';

/** What any part of the page may see and do. */
export interface Room {
  scene: Scene;
  channel: PageChannel;
  online: boolean;
  /** Also opens the modal or the Activity, if that is the bot's answer. */
  act: Act;
  /** Opens a channel, at one of its messages if one is given. */
  goTo: (channel: PageChannel, messageId?: string) => void;
  showSheet: (sheet: SheetName | null) => void;
  playAs: (name: string) => void;
  /** Puts a command in the message box, ready to send. */
  typeCommand: (name: string) => void;
}

export const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error('This component belongs inside the room.');
  return room;
}

/** Why an action failed. That the playground isn't running is forgotten once it is back. */
export function useProblem(): [string | undefined, (problem: string | undefined) => void] {
  const { online } = useRoom();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (online && problem === OFFLINE.problem) setProblem(undefined);
  }, [online, problem]);
  return [problem, setProblem];
}

export function pinsHere({ scene, channel }: Room) {
  return scene.messages.filter(({ channelId, pinned }) => pinned && channelId === channel.id).reverse();
}

export function commandsHere({ scene, channel }: Room) {
  return scene.commands.filter(
    (command) => !command.needsModerator && (channel.kind === 'dm' ? command.inDm : command.inServer),
  );
}
