import type { Param } from '@peachgarden/engine';
import { clip, hang } from '../../terminal/layout.js';
import type { Output } from '../../terminal/output.js';
import type { Item } from '../../views/items.js';
import type { Generals } from '../../views/reference.js';
import { Quit } from '../play/frontend.js';
import { Menu, button } from '../play/screen/menu.js';
import { Screen } from '../play/screen/screen.js';
import type { RoomDevice } from './device.js';
import type { Guest } from './guest.js';
import { chatLine, lobbyLines, roster } from './status.js';

/** The screen in a room, which has a lobby, and where others too decide when a round begins. */
export class RoomScreen extends Screen {
  constructor(
    protected override readonly device: RoomDevice,
    out: Output,
    private readonly guest: Guest,
    players: Generals,
  ) {
    super(device, out, { seat: guest.seat, players });
  }

  protected override step(): Promise<unknown> {
    const now = this.guest.seat.present;
    return !now ? this.#lobby() : now.outcome ? this.#afterRound(now.edition, now.log.at(-1) ?? '') : super.step();
  }

  protected override mourns(): boolean {
    return false;
  }

  protected override bots(): number[] {
    return [];
  }

  protected override keyLines(): string[] {
    const others = super.keyLines().filter((line) => !line.startsWith('d '));
    return others.toSpliced(-1, 0, this.out.text({ key: 'join.keys.more' }));
  }

  async #lobby(): Promise<void> {
    const { guest } = this;
    const items = [button('quit', 'play.quit'), button('leave', 'join.leave')];
    const stands = (): boolean => !guest.seat.present;
    await this.#offer(guest.isHost ? [button('start', 'join.start'), ...items] : items, stands, (menu) => {
      const { out, device } = this;
      const { columns, rows } = device;
      const [title = '', ...about] = lobbyLines(guest).map((line) => out.text(line));
      const top = [out.colors.bold(title), ...about, '', ...roster(guest).map((entry) => `  ${out.styled(entry)}`), ''];
      const question = out.text({ key: guest.isHost ? 'join.may-start' : 'join.await-start' });
      const keys = out.colors.dim(out.text({ key: 'join.keys.lobby' }));
      const bottom = [question, ...menu.lines(columns, false).lines, keys].map((line) => clip(line, columns));
      const lines = top.flatMap((line) => hang(line, columns));
      const said = guest.far.room.chat.flatMap((line) => hang(out.text(chatLine(line)), columns));
      const room = rows - bottom.length;
      lines.push(...said.slice(Math.max(0, said.length - (room - lines.length))));
      device.draw([...Array.from({ length: room }, (_, row) => lines[row] ?? ''), ...bottom]);
    });
  }

  async #afterRound(edition: number, result: Param): Promise<void> {
    const { guest, out } = this;
    const items = [button('next', 'play.next'), button('save', 'join.save'), button('quit', 'play.quit')];
    if (guest.isHost) items.push(button('back', 'join.to-lobby'));
    const question = [out.colors.bold(out.styled(result))];
    // The key that made the last move must not deal again for everyone.
    this.device.dropRepeats();
    await this.#offer(
      items,
      () => guest.seat.present?.edition === edition,
      (menu) => this.draw({ question, menu, keys: { key: 'play.keys.menu' } }),
    );
  }

  /** Offers what can be done between rounds, for as long as that `stands` and the host's part stays where it is. */
  async #offer(items: readonly Item[], stands: () => boolean, draw: (menu: Menu) => void): Promise<void> {
    const { guest, device } = this;
    const [menu, { isHost, far }] = [new Menu(this.out, items), guest];
    while (stands() && guest.isHost === isHost) {
      draw(menu);
      const key = await device.key();
      const answer = key === 'enter' ? menu.current?.action : undefined;
      if (key === 'q' || answer === 'quit') throw new Quit();
      if (answer === 'leave') await guest.leave();
      else if (answer === 'start') await guest.attempt(() => far.start());
      else if (answer === 'back') await guest.attempt(() => far.endSeries());
      else if (answer === 'next') await guest.seat.nextRound();
      else if (answer === 'save') await guest.save().then((saved) => saved && device.tell(saved));
      else if (!menu.move(key, device.columns) && guest.seat.present) await this.common(key);
    }
  }
}
