import { ending } from '@peachgarden/engine/text';
import { LEVELS } from '@peachgarden/ai';
import { DONE, HUMAN, PASS, onlyPass } from '@peachgarden/engine';
import type { Param } from '@peachgarden/engine';
import type { Ask, Pace, Seat, Update } from '@peachgarden/live';
import { logLines } from '../../../match/log.js';
import type { Output } from '../../../terminal/output.js';
import { itemsOf, questionLines, tableItems } from '../../../views/items.js';
import type { Item } from '../../../views/items.js';
import { referenceOf, sectionLines } from '../../../views/reference.js';
import { Quit } from '../frontend.js';
import type { Frontend, Place } from '../frontend.js';
import { hint } from '../hint.js';
import { canMute, handOverLine, livingOf, peopleOf, seatOf } from '../update.js';
import { jump, restoreCursor } from './cursor.js';
import type { Device } from './device.js';
import { composeFrame } from './frame.js';
import type { Panel } from './frame.js';
import { markRole } from './mark-role.js';
import { Menu, button } from './menu.js';
import { page } from './pager.js';

/** How fast opponents move, from the slowest. */
export const SPEEDS: readonly Pace[] = ['slow', 'normal', 'fast'];

/** Stands for the button that passes every prompt about one card. No game's pick has a NUL in it. */
const MUTE = '\0mute';

/** Plays on the whole screen, with the arrow keys. All that it draws comes from a seat's updates. */
export class Screen implements Frontend {
  readonly #seat: Seat;
  #latest: Update | undefined;
  /** The square that the cursor was last on. */
  #cell: number | undefined;
  /** The round in which the dead were last asked whether to watch. */
  #mourned = -1;

  constructor(
    protected readonly device: Device,
    protected readonly out: Output,
    private readonly place: Place,
  ) {
    this.#seat = place.seat;
    place.seat.listen(() => device.refresh());
  }

  async run(): Promise<never> {
    for (;;) await this.step();
  }

  interrupt(reason: Error): void {
    this.device.interrupt(reason);
  }

  close(): void {
    this.device.close();
  }

  /** Shows what the seat is at, until that has been answered or has passed. */
  protected step(): Promise<unknown> {
    const now = this.#seat.present;
    if (!now) return this.device.key();
    if (now.outcome) return this.#endRound();
    if (now.handOver !== undefined) return this.#handOver(now.handOver);
    if (now.ask) return this.#choose(now.ask);
    return this.mourns() ? this.#mourn() : this.#wait();
  }

  /** The text of the `?` key. */
  protected keyLines(): string[] {
    return this.out.translator.text({ key: 'play.keys.all' }).split('\n');
  }

  /** The present, or the last moment of a table that has been cleared. */
  get #now(): Update {
    return (this.#latest = this.#seat.present ?? this.#latest) as Update;
  }

  /** While others move, it shows the hand, and never who is being asked. */
  async #wait(): Promise<void> {
    const early: string[] = [];
    for (
      let now;
      (now = this.#seat.present) && !(now.ask ?? now.outcome) && now.handOver === undefined && !this.mourns();
    ) {
      const [{ view, pace, secrets }, viewer, playing] = [now, seatOf(now), livingOf(now).length > 0];
      const hand = view.shape === 'table' && viewer !== undefined ? tableItems(this.out, view, viewer) : [];
      const params = { speed: { key: `play.speed.${pace}` } };
      const keys = { key: playing ? 'play.keys.waiting' : 'play.keys.watching', params };
      this.draw({ question: [''], menu: new Menu(this.out, hand), keys });
      const key = await this.device.key();
      if (key === 's' && !playing) await this.#seat.skip();
      // With cards, a key pressed early could play one by accident, so only a board keeps it for the next move.
      else if (early.length || !(await this.common(key))) early.push(...(secrets || !playing ? [] : [key]));
    }
    if (this.#seat.present?.ask) this.device.unread(early);
  }

  async #handOver(seat: number): Promise<void> {
    this.device.dropRepeats();
    await this.#insist(handOverLine(this.#now, seat), [button('ready', 'play.ready')]);
    await this.#seat.takeDevice(seat);
  }

  async #choose({ id, actions, drafted }: Ask): Promise<unknown> {
    const { out, device } = this;
    const [seat, now] = [this.#seat, this.#now];
    const [{ view, secrets }, viewer] = [now, seatOf(now) ?? 0];
    if (!secrets && onlyPass(actions)) return seat.pick(id, PASS);
    if (secrets && !drafted) device.dropRepeats();
    const items = itemsOf(out, view, actions, viewer);
    if (canMute(now)) items.push({ ...button(MUTE, 'play.mute'), details: [{ key: 'play.mute.detail' }] });
    const menu = new Menu(out, items, view.shape === 'grid' ? view.columns.length : 1);
    restoreCursor(menu, view, this.#cell);
    // Most tricks are let through, so a hasty Enter should not spend a card on one.
    if (canMute(now)) menu.pointAt(({ action }) => action === PASS);
    const keys = { key: view.shape === 'table' ? 'play.keys.table' : 'play.keys.board' };
    const panel = { question: questionLines(out, view, viewer), menu, keys };
    for (let notice: Param[] | undefined; seat.present?.ask?.id === id;) {
      this.draw({ ...panel, notice });
      const key = await device.key();
      if (key !== 'redraw') notice = undefined;
      const shortcut = { p: [PASS, DONE], x: [MUTE] }[key]?.find((action) =>
        items.some((item) => item.action === action),
      );
      const pick = key === 'enter' ? menu.current?.action : shortcut;
      if (pick !== undefined) {
        this.#cell = menu.current?.cell;
        return pick === MUTE ? seat.mute(id) : seat.pick(id, pick);
      }
      if (key === 'back' && drafted) return seat.back(id);
      if (key === 'enter') notice = [{ key: 'play.not-now' }, ...(menu.current?.details ?? []).slice(0, 1)];
      else if (key === 'h') notice = await this.#hint(panel, id);
      else if (key === 'd') await this.#changeLevel();
      else if (!menu.move(key, device.columns) && !(await this.common(key, menu.current))) jump(menu, view, key);
    }
    return undefined;
  }

  protected mourns(): boolean {
    const now = this.#now;
    return this.#mourned !== now.round && peopleOf(now).length > 0 && !livingOf(now).length;
  }

  /** Lets people who are all dead watch the rest or skip it. */
  async #mourn(): Promise<void> {
    const { view, round } = this.#now;
    const roles = view.shape === 'table' ? peopleOf(this.#now).map((seat) => view.seats[seat]?.role) : [];
    const { translator } = this.out;
    const keys = roles.map((role) => `role.${role}.fallen`);
    const [hope = '', other] = new Set(keys.map((key) => (translator.has(key) ? translator.text({ key }) : '')));
    const question = { key: 'play.dead', params: { hope: other === undefined ? hope : '' } };
    const answers = [button('watch', 'play.watch'), button('skip', 'play.skip')];
    this.#mourned = round;
    if ((await this.#paused(() => this.#insist(question, answers))) === 'skip') await this.#seat.skip();
  }

  async #endRound(): Promise<void> {
    await this.#seat.watch('all');
    const items = [button('next', 'play.next'), button('level', 'play.level'), button('quit', 'play.quit')];
    const offered = items.filter(({ action }) => action !== 'level' || this.bots().length);
    const [result, why] = [this.#now.log.at(-1) ?? '', ending(this.out.translator, this.#now)];
    const answer = await this.#insist(why ? { key: 'play.result', params: { result, why } } : result, offered);
    if (answer === 'quit') throw new Quit();
    await (answer === 'next' ? this.#seat.nextRound() : this.#changeLevel());
  }

  protected draw(panel: Panel): void {
    this.device.draw(composeFrame(this.out, this.device, this.#now, panel));
  }

  /** The seats whose level can be changed. */
  protected bots(): number[] {
    return this.#now.opponents.flatMap((opponent, seat) => (opponent === HUMAN ? [] : seat));
  }

  /** Holds the bots while something covers the table. */
  async #paused<T>(cover: () => Promise<T>): Promise<T> {
    const { paused } = this.#now;
    await this.#seat.pause(true);
    const result = await cover();
    await this.#seat.pause(paused);
    return result;
  }

  /** Asks something that is not the game's own question. Escape gives no answer, and an answer's initial gives it. */
  async #ask(question: Param, items: readonly Item[], aside = false): Promise<string | undefined> {
    const menu = new Menu(this.out, items);
    const keys = { key: aside ? 'play.keys.aside' : 'play.keys.menu' };
    for (;;) {
      this.draw({ question: [this.out.colors.bold(this.out.styled(question))], menu, keys });
      const key = await this.device.key();
      if (key === 'enter') return menu.current?.action;
      if (key === 'back') return undefined;
      if (menu.move(key, this.device.columns) || (!aside && (await this.common(key)))) continue;
      if (key.length === 1 && menu.pointAt(({ action }) => action?.[0] === key)) return menu.current?.action;
    }
  }

  async #insist(question: Param, items: readonly Item[]): Promise<string> {
    return (await this.#ask(question, items)) ?? this.#insist(question, items);
  }

  /** Handles a key that works at any time, and says whether it was one. */
  protected async common(key: string, item?: Item): Promise<boolean> {
    const { device, out } = this;
    const [seat, now] = [this.#seat, this.#now];
    const read = (title: string, lines: readonly string[], top?: number): Promise<void> =>
      this.#paused(() => page(device, out, { key: title }, lines, top));
    if (key === 'q') throw new Quit();
    if (key === '+' || key === '=' || key === '-')
      await seat.setPace(SPEEDS[SPEEDS.indexOf(now.pace) + (key === '-' ? -1 : 1)] ?? now.pace);
    else if (key === 'l') await read('play.log', logLines(out, now.log), Infinity);
    else if (key === '?') await read('play.keys', this.keyLines());
    else if (key === 'm') await this.#paused(() => markRole(seat, now, (...asked) => this.#ask(...asked, true)));
    else if (key === 'r') {
      const pointed = item?.details?.length ? [{ title: item.label, lines: item.details }] : [];
      const sections = referenceOf(out, this.place.players, now.game, now.view, item?.seat ?? seatOf(now) ?? 0);
      await read('play.rules', sectionLines(out, [...pointed, ...sections]));
    } else return key === 'redraw';
    return true;
  }

  async #hint(panel: Panel, ask: number): Promise<Param[]> {
    this.draw({ ...panel, notice: [{ key: 'play.hint.thinking' }] });
    const { lines, best } = await hint(this.#seat, ask);
    if (best !== undefined) panel.menu?.pointAt(({ action }) => action === best);
    return lines;
  }

  async #changeLevel(): Promise<void> {
    const items = LEVELS.map((id) => ({
      ...button(id, `opponent.${id}.name`),
      details: [{ key: `opponent.${id}.rule` }],
    }));
    const level = this.bots().length ? await this.#ask({ key: 'play.level.ask' }, items, true) : undefined;
    if (level) for (const seat of this.bots()) await this.#seat.reseat(seat, level);
  }
}
