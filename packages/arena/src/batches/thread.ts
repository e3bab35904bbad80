// What `#thread` means outside Node. A page cannot interrupt a loop, and so ends the worker that is in one.
export const interruptible = (work: () => unknown): unknown => work();

export const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
