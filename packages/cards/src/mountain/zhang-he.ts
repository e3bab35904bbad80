import { definePlayer, defineSkill } from '@peachgarden/kingdoms';
import type { Handle, Owning, Seat } from '@peachgarden/kingdoms';

function* raid({ table, owner }: Owning) {
  const targets = yield* table.askTargets(owner, { max: 2, filter: (seat) => seat.handSize > 0, text: 'raid' });
  for (const target of table.living.filter((seat) => targets.includes(seat))) {
    yield* table.give(yield* table.randomCard(target), owner);
  }
}

function* moveCard({ table, owner }: Owning) {
  const movable = (card: Handle) => table.living.some((seat) => table.canPlace(card, seat));
  const offers = (seat: Seat) => [...seat.equipment, ...seat.judgements].some(movable);
  const [from] = yield* table.askTargets(owner, { orSelf: true, filter: offers, text: 'from' });
  if (!from) return;
  const card = yield* table.askToTake(owner, from, {
    zones: ['equipment', 'judgement'],
    filter: (_, it) => movable(it),
  });
  if (!card) return;
  const fits = (seat: Seat) => table.canPlace(card, seat);
  const [to] = yield* table.askTargets(owner, { orSelf: true, filter: fits, forced: true, text: 'to' });
  if (to) yield* table.place(card, to);
}

const qiaobian = defineSkill({
  id: 'qiaobian',
  text: {
    en: {
      name: 'Manoeuvre',
      rule: 'You may discard a hand card to skip your judge, draw, play or discard phase. For the draw phase, you may then take a random hand card from each of one or two others. For the play phase, you may then move an equipped card or a delayed trick to another player.',
      judge: 'discard a hand card to skip your judge phase?',
      draw: 'discard a hand card to skip your draw phase, and take a card from one or two players?',
      play: 'discard a hand card to skip your play phase, and move a card on the table?',
      discard: 'discard a hand card to skip your discard phase?',
      raid: 'take a hand card from one or two players?',
      from: 'move whose equipment or delayed trick?',
      to: 'move it to whom?',
    },
    'zh-CN': {
      name: '巧变',
      rule: '你可以弃置一张手牌，跳过判定、摸牌、出牌或弃牌阶段。跳过摸牌阶段后，可以从一至两名其他角色手中各随机拿走一张牌；跳过出牌阶段后，可以把场上的一张装备或延时锦囊移给另一名角色。',
      judge: '是否弃置一张手牌，跳过判定阶段？',
      draw: '是否弃置一张手牌，跳过摸牌阶段并从一至两名角色手中各拿一张？',
      play: '是否弃置一张手牌，跳过出牌阶段并移动场上的一张牌？',
      discard: '是否弃置一张手牌，跳过弃牌阶段？',
      raid: '是否从一至两名角色手中各拿一张？',
      from: '移动谁的装备或延时锦囊？',
      to: '移给谁？',
    },
  },
  on: {
    beforePhase: {
      silent: true,
      when: ({ owner, phase }) => phase !== 'start' && phase !== 'end' && owner.handSize > 0,
      *effect({ table, owner, phase }) {
        if (!(yield* table.askToDiscard(owner, { text: phase }))) return;
        yield* table.skipPhase(phase);
        if (phase === 'draw') yield* raid({ table, owner });
        if (phase === 'play') yield* moveCard({ table, owner });
      },
    },
  },
});

export const zhangHe = definePlayer({
  id: 'zhang-he',
  text: { en: { name: 'Zhang He' }, 'zh-CN': { name: '张郃' } },
  kingdom: 'wei',
  gender: 'male',
  hp: 4,
  skills: [qiaobian],
});
