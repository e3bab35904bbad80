import { PASS, byId } from '@peachgarden/engine';
import type { Action, Random } from '@peachgarden/engine';
import type { Flow } from '../abilities/step.js';
import type { General } from '../define/general.js';
import type { Pile } from '../define/mark.js';
import type { Form, FormRequest } from '../define/requests.js';
import { textField } from '../log/params.js';
import { linedUp } from '../modes/line-up.js';
import { declined } from '../prompts/cause-question.js';
import { causeMessage } from '../prompts/skill-question.js';
import { OptionPrompt } from '../prompts/option-prompt.js';
import { zonePick } from '../prompts/picks.js';
import { NONE } from '../table/face.js';
import { writable } from '../table/seat.js';
import type { Kept, Seat } from '../table/seat.js';
import type { State } from '../table/state.js';
import { announce } from './asking.js';
import { become } from './kingdom.js';
import { gainSkill, loseSkill } from './skills.js';

/** The generals that a pile could draw: those that have no place in the game. */
function unused(state: State, pile: Pile): General[] {
  const { layout, seats } = state;
  const taken = new Set<General | undefined>(linedUp(state));
  for (const { player, kept } of seats) {
    taken.add(player);
    for (const { general } of kept) taken.add(general);
  }
  return layout.pool.filter((general) => !taken.has(general) && pile.generals?.(general));
}

/** They are kept in order of id, so that their order tells nothing. */
function drawOne(state: State, seat: Seat, pile: Pile, random: Random): General | undefined {
  const left = unused(state, pile);
  if (left.length === 0) return undefined;
  const general = random.pick(left);
  seat.kept = [...seat.kept, { pile, general, shown: false }].sort((a, b) => byId(a.general, b.general));
  return general;
}

export function drawGenerals(state: State, seat: Seat, pile: Pile, count: number): void {
  if (!pile.generals) throw new Error(`The pile "${pile.id}" needs the field "generals" to hold any.`);
  state.book.claim('pile', pile, state.cause?.plugin);
  const players: string[] = [];
  for (let left = seat.alive ? count : 0; left > 0; left--) {
    const general = drawOne(state, seat, pile, state.random);
    if (general) players.push(general.id);
  }
  if (players.length === 0) return;
  state.changes++;
  state.log?.tell({ type: 'draws-generals', to: seat.index, count: players.length }, seat.bit, { players });
}

/** Deals afresh the generals that other seats keep, and have never shown. */
export function redealKept(state: State, viewer: Seat, random: Random): void {
  if (state.seats.every(({ kept }) => kept.length === 0)) return;
  const secrets = state.seats.flatMap((seat) => {
    if (seat === viewer || seat.kept.length === 0) return [];
    const piles = seat.kept.filter(({ shown }) => !shown).map(({ pile }) => pile);
    seat.kept = seat.kept.filter(({ shown }) => shown);
    return piles.sort(byId).map((pile) => ({ seat, pile }));
  });
  for (const { seat, pile } of secrets) drawOne(state, seat, pile, random);
}

const actionOf = ({ general, skill }: Form): Action => zonePick('form', `${general.id}:${skill.id}`);

function formsIn({ kept, form }: Seat, pile: Pile, filter: FormRequest['filter']): Form[] {
  const forms: Form[] = [];
  for (const { general, pile: within } of kept) {
    for (const skill of within === pile ? (general.skills ?? NONE) : NONE)
      if ((general !== form?.general || skill !== form.skill) && (filter?.(skill) ?? true))
        forms.push({ general, skill });
  }
  return forms;
}

export function* askForm(state: State, seat: Seat, pile: Pile, request: FormRequest): Flow<Form | undefined> {
  if (!seat.alive || !seat.kept.some((entry) => entry.pile === pile)) return undefined;
  const { cause } = state;
  // The pile can be dealt afresh while the seat thinks.
  const forms = (): Form[] => formsIn(seat, pile, request.filter);
  const formFor = (action: Action): Form | undefined => forms()[prompt.actions.indexOf(action)];
  const prompt: OptionPrompt = new OptionPrompt(seat, {
    id: 'form',
    list() {
      const actions = forms().map(actionOf);
      return request.forced && actions.length > 0 ? actions : [...actions, PASS];
    },
    question: () => ({
      message: causeMessage(cause, seat, request.text),
      ...(!request.forced && { decline: declined(cause, seat, request.text) }),
    }),
    show(action) {
      const { general, skill } = formFor(action) as Form;
      const params = { player: { key: `player.${general.id}.name` }, skill: { key: `skill.${skill.id}.name` } };
      const detail = textField(skill.text, 'rule');
      return { action, kind: 'option', label: { key: 'pick.form', params }, ...(detail && { detail }) };
    },
  });
  if (state.asks(prompt)) yield prompt;
  const form = formFor(prompt.answer);
  if (form) announce(state, seat, NONE);
  return form;
}

export function* takeForm(state: State, seat: Seat, form: Form | undefined): Flow {
  const before = seat.form;
  if (!seat.alive || (!form && !before)) return;
  writable(seat).form = form;
  if (form) {
    const at = seat.kept.findIndex(({ general, shown }) => general === form.general && !shown);
    if (at >= 0) seat.kept = seat.kept.with(at, { ...(seat.kept[at] as Kept), shown: true });
    state.log?.tell({ type: 'takes-form', to: seat.index, player: form.general.id });
  }
  const { kingdom, gender } = form?.general ?? seat.player ?? {};
  become(state, seat, { kingdom, gender });
  if (before?.skill === form?.skill) return;
  // A skill that is printed on the seat's own general was never borrowed.
  if (before && !seat.player?.skills?.includes(before.skill)) yield* loseSkill(state, seat, before.skill.id);
  if (form) gainSkill(state, seat, state.book.skill(form.skill, form.general.id));
}
