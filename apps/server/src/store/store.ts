/** A room's stored parts, each as JSON: `room`, `table`, and one for each finished round. */
export type Parts = Readonly<Record<string, string>>;

/** Where rooms outlive a process. A write that has resolved survives `kill -9`. */
export interface Store {
  /** Empty for a room that there is not. */
  read(key: string): Promise<Parts>;
  /** Writes one part, whole or not at all. With a `holder`, it gives false and writes nothing if the lease is lost. */
  write(key: string, part: string, json: string, holder?: string): Promise<boolean>;
  /** Gives a short code to a room, unless it is taken. */
  claimCode(code: string, key: string): Promise<boolean>;
  findCode(code: string): Promise<string | undefined>;
  /** Takes or renews the right to run a room. It lapses if its holder dies. */
  lease(key: string, holder: string): Promise<boolean>;
  holder(key: string): Promise<string | undefined>;
  release(key: string, holder: string): Promise<void>;
  /** Rejects if the store cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** How often a lease is renewed. It lapses after three times this. */
export const RENEW_MS = 2000;
