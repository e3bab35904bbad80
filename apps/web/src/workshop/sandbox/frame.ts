/** The page's end of a worker that runs in a frame of its own. */
export interface Frame {
  readonly port: MessagePort;
  /** Ends the worker, whatever it is doing, with any that it started. */
  close(): void;
}

/**
 * Runs a script where it has an opaque origin and no network: see `workshop-frame.html`. It gets a worker, not the
 * frame itself, since a frame could navigate, or call out through WebRTC, and a loop in one can hold up the page.
 */
export function openFrame(script: Promise<Blob>, failed: (error: unknown) => void): Frame {
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: 'workshop-frame.html' });
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  const start = async (): Promise<void> => {
    const [code] = await Promise.all([script, loaded]);
    if (frame.contentWindow) (frame.contentWindow.frames[0] as Window).postMessage(code, '*', [port2]);
  };
  document.body.append(frame);
  start().catch(failed);
  return {
    port,
    close() {
      port.close();
      frame.remove();
    },
  };
}
