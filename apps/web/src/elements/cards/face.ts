import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { firstFaces } from '../../art/first-faces.js';
import type * as Art from '../../art/urls.js';
import { PeachElement, define } from '../base/element.js';
import { painted } from '../base/focus.js';

const styles = css`
  :host {
    display: block;
    overflow: hidden;
    container-type: size;
  }
  div,
  img {
    display: block;
    width: 100%;
    height: 100%;
    background: 50% 20% / cover;
    object-fit: cover;
  }
  /* Too small for the costume. */
  @container (width < 48px) and (0.85 < aspect-ratio < 1.2) {
    .player {
      background-position: 50% 27%;
      background-size: 120%;
    }
  }
`;

/** A browser takes some 4 ms over a picture that is new to it, so a whole deal's in one frame would stall the page. */
const NEW_PER_FRAME = 2;

let art: typeof Art | undefined;
const seen = new Set<string>();
/** The faces whose pictures wait for a later frame, in the order in which they came. */
const waiting = new Set<FaceElement>();
let fresh = 0;

/** Whether a face may show a picture in this frame. If not, it is updated when its turn comes. */
function admit(face: FaceElement, picture: string): boolean {
  if (!seen.has(picture) && fresh < NEW_PER_FRAME) {
    seen.add(picture);
    if (!fresh++) void painted().then(nextFrame);
  }
  if (!seen.has(picture)) waiting.add(face);
  return seen.has(picture);
}

async function nextFrame(): Promise<void> {
  fresh = 0;
  for (const face of waiting) {
    if (fresh === NEW_PER_FRAME) return;
    waiting.delete(face);
    if (!face.isConnected) continue;
    face.requestUpdate();
    await face.updateComplete;
  }
}

/**
 * The picture of a card or a player, which fills the box that it is given.
 * @internal
 */
export class FaceElement extends PeachElement {
  static override styles = styles;

  /** The id of a card. */
  @property() card: string | undefined;
  /** The id of a player, if it shows no card. */
  @property() player: string | undefined;

  /** A picture that did not load, so that one is drawn instead. */
  @state() private broken: string | undefined;

  protected override render(): TemplateResult {
    const { card, player = '' } = this;
    const { cards, players } = this.words.content;
    const [type, id, info] = card ? ['card', card, cards?.[card]] : ['player', player, players?.[player]];
    const picture = info?.picture;
    if (picture && picture !== this.broken) {
      return html`<img src=${picture} alt="" @error=${() => (this.broken = picture)} />`;
    }
    const url = id && ((!info?.look && firstFaces[`${type}-${id}`]) || art?.faceUrl(type, id, info));
    if (id && !url) void this.#loadArt();
    return html`<div class=${type} .style=${url && admit(this, url) ? `background-image:url("${url}")` : ''}></div>`;
  }

  /** Without the art a card still has its name, so a failure does not stop the game. */
  async #loadArt(): Promise<void> {
    art = await import('../../art/urls.js').catch(() => art);
    if (art) this.requestUpdate();
  }
}

define('pg-face', FaceElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-face': FaceElement;
  }
}
