import { defineMode, drawsOneFewer } from '@peachgarden/kingdoms';
import type { Host, Seat } from '@peachgarden/kingdoms';
import weights from './weights.json' with { type: 'json' };

/** By seat. Partners are neighbours, so each team takes two turns in a row. */
const TEAMS = ['dragon', 'tiger', 'tiger', 'dragon'];
const OFFERED = 5;

const partnerOf = ({ table }: Host, seat: Seat): Seat => table.seats[TEAMS.length - 1 - seat.index] as Seat;

/** Two against two, with open hands between partners. */
export const teams = defineMode({
  id: 'teams',
  text: {
    en: {
      name: 'Two against Two',
      rule: 'Four players in two open teams. Partners see each other’s hands.',
      howTo: [
        'The first and the last seat are the Dragon team, and the two between them are the Tiger team. A team wins when both its enemies are dead. If a player gives up, their team loses.',
        'You pick one of 5 generals. You see what your partner is offered and every card in their hand, but you cannot pass cards or spend each other’s.',
        'Whoever goes first draws one card fewer in that turn, and their partner, who goes last, starts with 5 cards. When your partner dies, you draw a card. There is no Lord, and no reward for a kill.',
      ].join('\n\n'),
    },
    'zh-CN': {
      name: '欢乐成双',
      rule: '四人分成两队，阵营公开，队友之间手牌可见。',
      howTo: [
        '首尾两个座位是龙队，中间两个座位是虎队。对方两人全部阵亡，己方获胜；有人认输，则其所在的队伍落败。',
        '你从 5 名武将中选择一名。你能看到队友的候选武将和全部手牌，但不能互相传牌，也不能替对方出牌。',
        '先手的角色在第一个回合少摸一张牌，最后行动的队友则有 5 张起始手牌。队友阵亡时，你摸一张牌。没有主公，击杀也没有奖惩。',
      ].join('\n\n'),
    },
  },
  messages: {
    en: {
      'role.dragon.name': 'Dragon',
      'role.dragon.rule': 'Kill both Tigers.',
      'role.dragon.won': 'The Dragons win, because both Tigers are dead.',
      'role.dragon.fallen': 'Your team can still win.',
      'role.tiger.name': 'Tiger',
      'role.tiger.rule': 'Kill both Dragons.',
      'role.tiger.won': 'The Tigers win, because both Dragons are dead.',
      'role.tiger.fallen': 'Your team can still win.',
      'teams.partners': 'The {team} team: {seats}.',
      'teams.choose-beside': 'Choose your general. Your partner, {partner}, is offered {generals}.',
      'teams.alone': '{to} has lost a partner, and fights on alone.',
    },
    'zh-CN': {
      'role.dragon.name': '龙',
      'role.dragon.rule': '击杀虎队的两名角色。',
      'role.dragon.won': '龙队获胜：虎队两人都已阵亡。',
      'role.dragon.fallen': '你的队伍仍可能获胜。',
      'role.tiger.name': '虎',
      'role.tiger.rule': '击杀龙队的两名角色。',
      'role.tiger.won': '虎队获胜：龙队两人都已阵亡。',
      'role.tiger.fallen': '你的队伍仍可能获胜。',
      'teams.partners': '{team}队：{seats}。',
      'teams.choose-beside': '请选择武将。你的队友{partner}的候选武将是{generals}。',
      'teams.alone': '{to}失去了队友，独自奋战。',
    },
  },
  rival: 'strategist',
  weights,
  training: { games: 2000 },
  seats: TEAMS.length,
  rules: {
    allied: (a, b) => a.role === b.role,
    *setUp(host) {
      const { table } = host;
      for (const team of new Set(TEAMS)) {
        const pair = table.seats.filter(({ index }) => TEAMS[index] === team);
        for (const seat of pair) host.assignRole(seat, team, true);
        host.shareHands(pair);
        const seats = pair.map((seat) => host.mention(seat));
        host.tell?.({ key: 'teams.partners', params: { team: { key: `role.${team}.name` }, seats } });
      }
      // The starter's team goes first, with the one of them whose partner then goes last.
      if (table.turnSeat.index % 2) host.startWith(partnerOf(host, table.turnSeat));

      host.offerGenerals(table.living, OFFERED);
      yield* host.chooseGenerals(table.living, (seat) => {
        const partner = partnerOf(host, seat);
        // In the pool's order, which is the same before and after the partner's pick.
        const offered = host.pool.filter((general) => host.offers[partner.index]?.includes(general));
        if (offered.length === 0) return { key: 'teams.choose' };
        const generals = offered.map((general) => host.nameOf(general));
        return { key: 'teams.choose-beside', params: { partner: host.mention(partner), generals } };
      });
      yield* table.mark(table.turnSeat, drawsOneFewer);
    },
    openingHand: (seat, host) => (seat === partnerOf(host, host.table.turnSeat) ? 5 : 4),
    afterDeath(host, victim) {
      const partner = partnerOf(host, victim);
      host.tell?.({ key: 'teams.alone', params: { to: host.mention(partner) } });
      return host.table.draw(partner, 1);
    },
  },
});
