/** Lets the page draw and take input between two steps of a long task. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resume) => (port1.onmessage = () => resume(port1.close())));
}
