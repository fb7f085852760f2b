export type SocketEvent = { type: 'open' | 'close' } | { type: 'message'; text: string };

/** Opens a socket, and gives the function that sends on it. Only one is open at a time. */
export type Dial = (url: string, protocols: string[], hear: (event: SocketEvent) => void) => (text: string) => void;

export const dial: Dial = (url, protocols, hear) => {
  const socket = new WebSocket(url, protocols);
  socket.addEventListener('open', () => hear({ type: 'open' }));
  socket.addEventListener('message', ({ data }: MessageEvent<string>) => hear({ type: 'message', text: data }));
  socket.addEventListener('close', () => hear({ type: 'close' }));
  return (text) => socket.send(text);
};
