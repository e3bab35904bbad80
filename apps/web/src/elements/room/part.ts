import type { Param } from '@peachgarden/engine/text';
import type { RoomSeat, RoomState } from '@peachgarden/live/room';
import { html } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Joined } from '../../protocol.js';
import { PeachElement } from '../base/element.js';
import { explain } from './server.js';

/** A part of a room's page. It follows the room, and says in its own place why a request was refused. */
export class RoomPart extends PeachElement {
  @property({ attribute: false }) joined!: Joined;

  @state() protected refusal: Param | undefined;
  #stopListening: (() => void) | undefined;

  protected get seat(): RoomSeat {
    return this.joined.seat;
  }

  protected get room(): RoomState {
    return this.seat.room;
  }

  protected get hosting(): boolean {
    return this.room.host === this.room.you;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('joined')) return;
    this.#stopListening?.();
    this.#stopListening = this.seat.listenToRoom(() => this.requestUpdate());
  }

  /** Whether the server carried the request out. */
  protected async ask(request: Promise<unknown>): Promise<boolean> {
    this.refusal = undefined;
    try {
      await request;
      return true;
    } catch (error) {
      this.refusal = explain(error);
      return false;
    }
  }

  protected renderRefusal(): TemplateResult | undefined {
    return this.refusal === undefined
      ? undefined
      : html`<p class="notice" role="alert">${this.words.text(this.refusal)}</p>`;
  }
}
