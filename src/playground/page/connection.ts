import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Answer, PageAction, PageMessage, Scene, Update } from '../protocol.ts';

const RETRY_MS = 500;
export const OFFLINE: Answer = { problem: 'The playground is not running.' };

export type Act = (action: PageAction) => Promise<Answer>;

function withMessage(messages: PageMessage[], message: PageMessage): PageMessage[] {
  if (message.deleted) return messages.filter(({ id }) => id !== message.id);
  const index = messages.findIndex(({ id }) => id === message.id);
  return index === -1 ? [...messages, message] : messages.with(index, message);
}

function advance(scene: Scene, update: Update): Scene {
  if (update.kind === 'message') return { ...scene, messages: withMessage(scene.messages, update.message) };
  if (update.kind === 'server') return { ...scene, ...update.server };
  if (update.kind === 'clock') return { ...scene, skippedMs: update.skippedMs };
  if (update.kind === 'speed') return { ...scene, isSlow: update.isSlow };
  if (update.kind === 'commands') return { ...scene, commands: update.commands };
  return update.kind === 'breach' ? { ...scene, breaches: [...scene.breaches, update.breach] } : scene;
}

/** A socket that comes back by itself, and pairs each action with its answer. */
class Connection {
  #socket: WebSocket | undefined;
  #retry: number | undefined;
  #lastId = 0;
  readonly #waiting = new Map<number, (answer: Answer) => void>();

  open(player: string, onUpdate: (update: Update) => void, onLost: () => void): void {
    this.#socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams({ player })}`);
    this.#socket.onmessage = ({ data }) => {
      const update: Update = JSON.parse(data);
      if (update.kind === 'answer') this.#settle(update.id, update.answer);
      else onUpdate(update);
    };
    this.#socket.onclose = () => {
      this.close();
      onLost();
      this.#retry = window.setTimeout(() => this.open(player, onUpdate, onLost), RETRY_MS);
    };
  }

  close(): void {
    clearTimeout(this.#retry);
    for (const id of this.#waiting.keys()) this.#settle(id, OFFLINE);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  readonly act: Act = async (action) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return OFFLINE;
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, action }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  };

  #settle(id: number, answer: Answer): void {
    this.#waiting.get(id)?.(answer);
    this.#waiting.delete(id);
  }
}

export function useConnection(player: string): { scene: Scene | null; online: boolean; act: Act } {
  const connection = useMemo(() => new Connection(), []);
  const [scene, setScene] = useState<Scene | null>(null);
  const [online, setOnline] = useState(true);
  useEffect(() => {
    const onUpdate = (update: Update) => {
      setOnline(true);
      setScene((old) => (update.kind === 'scene' ? update.scene : old && advance(old, update)));
    };
    connection.open(player, onUpdate, () => setOnline(false));
    return () => connection.close();
  }, [connection, player]);
  return { scene, online, act: connection.act };
}
