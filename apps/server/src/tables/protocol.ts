import type { Param, Viewer } from '@peachgarden/engine';
import type { LogPlace } from '@peachgarden/live';
import type { RoomSetup } from '@peachgarden/live/room';
import type { Parts } from '../store/store.js';

/** A set-up that has been checked against the operator's plugins. */
export interface Settled {
  readonly setup: Required<RoomSetup>;
  readonly seats: readonly Param[];
  /** The bot that takes an empty seat. */
  readonly rival: string;
}

/** A plugin that a thread was stopped for. */
export interface Fault {
  readonly plugin: string;
  readonly reason: string;
}

/** What a table thread does. Each call names the table, by a number, so that a fault can be laid at its door. */
export interface ThreadCalls {
  library(table: number): string;
  settle(table: number, setup: RoomSetup): Settled;
  /** Deals a series, and stores it. */
  deal(table: number, setup: Required<RoomSetup>, edition: number): void;
  /** Goes on from the store. With a `fault`, the round ends in that plugin's name. */
  restore(table: number, setup: Required<RoomSetup>, parts: Parts, fault?: Fault): 'playing' | 'over';
  close(table: number): void;
  link(table: number, connection: number, viewer: Viewer, has?: LogPlace): void;
  unlink(table: number, connection: number): void;
  /** Gives the result as JSON, if there is one. */
  request(table: number, connection: number, command: string, args: readonly unknown[]): string | undefined;
  standIn(table: number, seat: number): void;
  nextRound(table: number, opponents: readonly string[]): void;
}

/** What a table thread asks of the thread that serves sockets. */
export interface ServerCalls {
  /** Resolves once the parts are stored, in their order. */
  store(table: number, parts: Parts, stage: 'playing' | 'over'): Promise<void>;
  update(table: number, connection: number, json: string): void;
}

/** The cells of the memory that a thread shares with its watchdog. */
export const PULSE = {
  /** Counts up for as long as the thread gets on with its work. */
  beats: 0,
  /** The table whose work is running, and the last of the operator's plugins, from 1, that this work has entered. */
  table: 1,
  plugin: 2,
} as const;
