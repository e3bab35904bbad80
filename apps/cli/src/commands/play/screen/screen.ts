import { LEVELS } from '@peachgarden/ai';
import { DONE, PASS } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import { logLines } from '../../../match/log.js';
import type { Output } from '../../../terminal/output.js';
import { itemsOf, questionLines, tableItems } from '../../../views/items.js';
import type { Item } from '../../../views/items.js';
import { referenceOf, sectionLines } from '../../../views/reference.js';
import { hint } from '../hint.js';
import { Quit } from '../rounds.js';
import type { Frontend } from '../rounds.js';
import { scoreLine } from '../score.js';
import type { Sitting } from '../sitting.js';
import { jump, restoreCursor } from './cursor.js';
import type { Device } from './device.js';
import { composeFrame } from './frame.js';
import type { Panel, Scene } from './frame.js';
import { markRole } from './mark-role.js';
import { Menu, button } from './menu.js';
import { Pace } from './pace.js';
import type { Speed } from './pace.js';
import { page } from './pager.js';

/** Stands for the button that passes every prompt about one card. No game's pick has a NUL in it. */
const MUTE = '\0mute';
const OWN_TURN = ['play', 'discard', 'move'];

/** Plays on the whole screen, with the arrow keys. All that it draws comes from a view. */
export class Screen implements Frontend {
  readonly hidesHands = true;
  readonly #pace: Pace;
  #scene: Scene;
  /** The square that the cursor was last on. */
  #cell: number | undefined;

  constructor(
    private readonly device: Device,
    private readonly out: Output,
    private readonly sitting: Sitting,
    speed: Speed,
  ) {
    this.#pace = new Pace(speed);
    this.#scene = this.#look();
  }

  startRound(): void {
    this.#pace.skipping = false;
  }

  answered(prompt: string): void {
    this.#pace.owe(this.sitting.secrets && !OWN_TURN.includes(prompt) && this.sitting.living.length > 0);
    this.sitting.allow(this.#pace.thinking);
  }

  async show(): Promise<void> {
    const early: string[] = [];
    this.#pace.answered();
    for (let waiting = this.#pace.owed; waiting;) {
      const key = await this.device.key(this.#pace.remaining);
      if (key === undefined) waiting = this.#pace.remaining > 0;
      else if (key === 's' && !this.sitting.living.length) this.#pace.skipping = true;
      // With cards, a key pressed early could play one by accident, so only a board keeps it for the next move.
      else if (early.length || !(await this.#common(key))) early.push(...(this.sitting.secrets ? [] : [key]));
      if (waiting) this.#draw(this.#idle());
    }
    this.device.unread(early);
    this.#scene = this.#look();
    this.#draw(this.#idle());
    this.#pace.shown();
  }

  async handOver(seat: number): Promise<void> {
    this.sitting.holder = undefined;
    this.#scene = this.#look();
    this.#draw(this.#idle());
    await this.device.dropRepeats();
    const params = { seat: { seat, name: this.#scene.view.seats[seat]?.name ?? seat }, number: seat };
    await this.#insist({ key: 'play.hand-over', params }, [button('ready', 'play.ready')]);
  }

  async choose(): Promise<void> {
    const { out, sitting, device } = this;
    const { view } = this.#scene;
    const { match } = sitting;
    sitting.allow(Infinity);
    if (sitting.secrets && !match.drafted) await device.dropRepeats();
    const items = itemsOf(out, view, match.actions(), match.toMove);
    if (sitting.canMute) items.push({ ...button(MUTE, 'play.mute'), details: [{ key: 'play.mute.detail' }] });
    const menu = new Menu(out, items, view.shape === 'grid' ? view.columns.length : 1);
    restoreCursor(menu, view, this.#cell);
    // Most tricks are let through, so a hasty Enter should not spend a card on one.
    if (sitting.canMute) menu.pointAt(({ action }) => action === PASS);
    const keys = { key: view.shape === 'table' ? 'play.keys.table' : 'play.keys.board' };
    const panel = { question: questionLines(out, view, match.toMove), menu, keys };
    // Changing the level puts another match in this one's place.
    for (let notice: Param[] | undefined; sitting.match === match;) {
      this.#draw({ ...panel, notice });
      const key = (await device.key()) ?? '';
      if (key !== 'redraw') notice = undefined;
      const shortcut = { p: [PASS, DONE], x: [MUTE] }[key]?.find((action) =>
        items.some((item) => item.action === action),
      );
      const pick = key === 'enter' ? menu.current?.action : shortcut;
      if (pick !== undefined) {
        this.#cell = menu.current?.cell;
        return pick === MUTE ? sitting.mute() : match.apply(pick);
      }
      if (key === 'back' && match.drafted) return match.back();
      if (key === 'enter') notice = [{ key: 'play.not-now' }, ...(menu.current?.details ?? []).slice(0, 1)];
      else if (key === 'h') notice = await this.#hint(panel);
      else if (key === 'd') await this.#changeLevel();
      else if (!menu.move(key, device.columns) && !(await this.#common(key, menu.current))) jump(menu, view, key);
    }
  }

  async mourn(): Promise<void> {
    const { view } = this.#scene;
    const roles = view.shape === 'table' ? this.sitting.people.map((seat) => view.seats[seat]?.role) : [];
    const { translator } = this.out;
    const keys = roles.map((role) => `role.${role}.fallen`);
    const [hope = '', other] = new Set(keys.map((key) => (translator.has(key) ? translator.text({ key }) : '')));
    const answer = await this.#insist({ key: 'play.dead', params: { hope: other === undefined ? hope : '' } }, [
      button('watch', 'play.watch'),
      button('skip', 'play.skip'),
    ]);
    this.#pace.skipping = answer === 'skip';
    this.#pace.shown();
  }

  async endRound(): Promise<void> {
    const items = [button('next', 'play.next'), button('level', 'play.level'), button('quit', 'play.quit')];
    const offered = items.filter(({ action }) => action !== 'level' || this.#hasOpponents());
    for (let answer; (answer = await this.#insist(this.#scene.events.at(-1) ?? '', offered)) !== 'next';) {
      if (answer === 'quit') throw new Quit();
      await this.#changeLevel();
    }
  }

  interrupt(quit: Quit): void {
    this.device.interrupt(quit);
  }

  close(): void {
    this.device.close();
  }

  #look(): Scene {
    const { series, match, round, people, suspects, viewer } = this.sitting;
    return {
      title: { key: 'play.round', params: { game: { key: `game.${series.game.id}.name` }, round: round + 1 } },
      score: scoreLine(series, people),
      view: match.view(viewer),
      events: match.events(viewer),
      viewer: typeof viewer === 'number' ? viewer : undefined,
      suspects,
    };
  }

  #draw(panel: Panel): void {
    this.device.draw(composeFrame(this.out, this.device, this.#scene, panel));
  }

  /** While others move, it shows the hand, and never who is being asked. */
  #idle(): Panel {
    const { view, viewer } = this.#scene;
    const hand = view.shape === 'table' && viewer !== undefined ? tableItems(this.out, view, viewer) : [];
    const params = { speed: { key: `play.speed.${this.#pace.speed}` } };
    const keys = { key: this.sitting.living.length ? 'play.keys.waiting' : 'play.keys.watching', params };
    return { question: [''], menu: new Menu(this.out, hand), keys };
  }

  #hasOpponents(): boolean {
    return this.sitting.people.length < this.sitting.series.seats.length;
  }

  /** Asks something that is not the game's own question. Escape gives no answer, and an answer's initial gives it. */
  async #ask(question: Param, items: readonly Item[], aside = false): Promise<string | undefined> {
    const menu = new Menu(this.out, items);
    const keys = { key: aside ? 'play.keys.aside' : 'play.keys.menu' };
    for (;;) {
      this.#draw({ question: [this.out.colors.bold(this.out.styled(question))], menu, keys });
      const key = (await this.device.key()) ?? '';
      if (key === 'enter') return menu.current?.action;
      if (key === 'back') return undefined;
      if (menu.move(key, this.device.columns) || (!aside && (await this.#common(key)))) continue;
      if (key.length === 1 && menu.pointAt(({ action }) => action?.[0] === key)) return menu.current?.action;
    }
  }

  async #insist(question: Param, items: readonly Item[]): Promise<string> {
    for (;;) {
      const answer = await this.#ask(question, items);
      if (answer !== undefined) return answer;
    }
  }

  /** Handles a key that works at any time, and says whether it was one. */
  async #common(key: string, item?: Item): Promise<boolean> {
    const { device, out, sitting } = this;
    const { view, viewer, events } = this.#scene;
    if (key === 'q') throw new Quit();
    if (key === '+' || key === '=' || key === '-') this.#pace.shift(key === '-' ? -1 : 1);
    else if (key === 'l') await page(device, out, { key: 'play.log' }, logLines(out, events), Infinity);
    else if (key === '?')
      await page(device, out, { key: 'play.keys' }, out.translator.text({ key: 'play.keys.all' }).split('\n'));
    else if (key === 'm') await markRole(this.#scene, sitting.suspects, (...asked) => this.#ask(...asked, true));
    else if (key === 'r') {
      const pointed = item?.details?.length ? [{ title: item.label, lines: item.details }] : [];
      const sections = [
        ...pointed,
        ...referenceOf(out, sitting.registry, sitting.series.game, view, item?.seat ?? viewer ?? 0),
      ];
      await page(device, out, { key: 'play.rules' }, sectionLines(out, sections));
    } else return key === 'redraw';
    return true;
  }

  async #hint(panel: Panel): Promise<Param[]> {
    this.#draw({ ...panel, notice: [{ key: 'play.hint.thinking' }] });
    const { lines, best } = await hint(this.sitting);
    if (best !== undefined) panel.menu?.pointAt(({ action }) => action === best);
    return lines;
  }

  async #changeLevel(): Promise<void> {
    if (!this.#hasOpponents()) return;
    const items = LEVELS.map((id) => ({
      ...button(id, `opponent.${id}.name`),
      details: [{ key: `opponent.${id}.rule` }],
    }));
    const level = await this.#ask({ key: 'play.level.ask' }, items, true);
    if (level) this.sitting.changeRival(level);
  }
}
