import type { SeenEvent, Viewer } from '@peachgarden/engine';
import type { PropertyValues, TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { prefer, preference } from '../../client/preferences.js';
import { button } from '../base/controls.js';
import { PeachElement, define } from '../base/element.js';
import { theme } from '../base/theme.js';

/** More events than this at once are a jump, as in a replay, and not something that has just happened. */
const JUMP = 40;

/**
 * Sounds the events that are added to a log, and is the button that mutes them.
 * @internal
 */
export class SoundElement extends PeachElement {
  static override styles = theme;

  @property({ attribute: false }) events: readonly SeenEvent[] | undefined;
  @property({ attribute: false }) viewer: Viewer | undefined;
  @property({ attribute: false }) winners: readonly number[] | undefined;

  @state() private muted = preference('sound') === 'off';

  protected override updated(changed: PropertyValues): void {
    const before = changed.get('events') as readonly SeenEvent[] | undefined;
    const fresh = (before && this.events?.slice(before.length)) ?? [];
    // A browser allows no sound until the page has been pressed.
    const heard = !this.muted && !document.hidden && navigator.userActivation.hasBeenActive;
    if (!heard || !fresh.length || fresh.length > JUMP) return;
    const { viewer, winners } = this;
    import('../../sound/play.js')
      .then(({ play }) => play(fresh, this.words.content, { viewer, winners }))
      .catch(console.warn);
  }

  protected override render(): TemplateResult {
    const { muted } = this;
    const toggle = (): void => {
      this.muted = !muted;
      prefer('sound', muted ? 'on' : 'off');
    };
    const style = { icon: muted ? 'muted' : 'sound', look: 'quiet', bare: true } as const;
    return button(this.say(muted ? 'sound.on' : 'sound.off'), toggle, style);
  }
}

define('pg-sound', SoundElement);

declare global {
  interface HTMLElementTagNameMap {
    'pg-sound': SoundElement;
  }
}
