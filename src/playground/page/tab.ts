import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { PageChannel, Scene } from '../protocol.ts';
import { type Act, OFFLINE } from './connection.ts';

export type SheetName = 'pins' | 'events';

/** One browser tab, which plays as one person: what any part of its page may see and do. */
export interface Tab {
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

export const TabContext = createContext<Tab | null>(null);

export function useTab(): Tab {
  const tab = useContext(TabContext);
  if (!tab) throw new Error('This component belongs inside a TabContext.');
  return tab;
}

/** Why an action failed. That the playground isn't running is forgotten once it is back. */
export function useProblem(): [string | undefined, (problem: string | undefined) => void] {
  const { online } = useTab();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (online && problem === OFFLINE.problem) setProblem(undefined);
  }, [online, problem]);
  return [problem, setProblem];
}

export function pinsHere({ scene, channel }: Tab) {
  return scene.messages.filter(({ channelId, pinned }) => pinned && channelId === channel.id).reverse();
}

export function commandsHere({ scene, channel }: Tab) {
  return scene.commands.filter(
    (command) => !command.needsModerator && (channel.kind === 'dm' ? command.inDm : command.inServer),
  );
}
