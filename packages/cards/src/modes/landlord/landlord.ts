import { defineMark, defineMode, defineSkill } from '@peachgarden/kingdoms';
import type { Host, Seat, Step } from '@peachgarden/kingdoms';
import weights from './weights.json' with { type: 'json' };

const BIDS = [1, 2, 3];
const OFFERED = 3;
const OFFERED_TO_LANDLORD = 2;

const feiyang = defineSkill({
  id: 'feiyang',
  text: {
    en: {
      name: 'Swagger',
      rule: 'As your judge phase begins, you may discard two hand cards to discard one card from your judgement zone.',
      ask: 'Discard two hand cards to be rid of a delayed trick.',
    },
    'zh-CN': {
      name: '飞扬',
      rule: '判定阶段开始时，你可以弃置两张手牌，然后弃置你判定区里的一张牌。',
      ask: '弃置两张手牌，以弃置一张延时锦囊。',
    },
  },
  on: {
    judgePhase: {
      when: ({ owner }) => owner.judgements.length > 0,
      cards: { count: 2 },
      *effect({ table, owner, cards }) {
        yield* table.discard(cards);
        yield* table.discard(yield* table.askToTake(owner, owner, { zones: ['judgement'] }));
      },
    },
  },
});

const bahu = defineSkill({
  id: 'bahu',
  text: {
    en: { name: 'Domineer', rule: 'You draw a card in your start phase, and may use one more Kill in your turn.' },
    'zh-CN': { name: '跋扈', rule: '锁定技，准备阶段你摸一张牌；你在自己的回合可以多使用一张【杀】。' },
  },
  on: { startPhase: { compulsory: true, effect: ({ table, owner }) => table.draw(owner, 1) } },
  modify: { limit: (limit, { card }) => (card.is('kill') ? limit + 1 : limit) },
});

/** The highest bid so far. Every seat bears it, since the dead lose their marks. */
const stake = defineMark({ id: 'landlord-stake', lasts: 'game' });

/** A mark lends the two skills, so they stay when the general's own are lost. */
const winningBid = defineMark({
  id: 'landlord-bid',
  lasts: 'game',
  text: {
    en: { name: 'Bid', rule: 'Each Peasant wins or loses this many points, and the Landlord twice as many.' },
    'zh-CN': { name: '叫分', rule: '每名农民输赢这么多分，地主输赢其两倍。' },
  },
  lends: [feiyang, bahu],
});

/** The bid that is played for: 1 until someone has bid. */
const stakeAt = ({ table }: Host): number => Math.max(1, ...table.seats.map((seat) => seat.count(stake)));

/** Goes once round the table, and gives the landlord. If all pass, that is whoever spoke first. */
function* bidding(host: Host): Step<Seat> {
  const { table } = host;
  let landlord = table.turnSeat;
  for (const seat of table.living) {
    const higher = BIDS.filter((bid) => bid > seat.count(stake));
    if (higher.length === 0) break;
    const answer = yield* host.ask(seat, {
      id: 'bid',
      message() {
        const generals = (host.offers[seat.index] ?? []).map((general) => host.nameOf(general));
        const bid = seat.count(stake);
        const before = { key: bid ? 'landlord.bids' : 'landlord.no-bids', params: { to: host.mention(landlord), bid } };
        return { key: generals.length ? 'landlord.ask-bid-with' : 'landlord.ask-bid', params: { before, generals } };
      },
      options: {
        ...Object.fromEntries(higher.map((bid) => [bid, { key: 'landlord.bid', params: { bid } }])),
        'no-bid': { key: 'landlord.no-bid' },
      },
    });
    const to = host.mention(seat);
    if (answer === 'no-bid') {
      host.tell?.({ key: 'landlord.passes', params: { to } });
      continue;
    }
    landlord = seat;
    host.tell?.({ key: 'landlord.bids', params: { to, bid: Number(answer) } });
    for (const each of table.seats) yield* table.mark(each, stake, Number(answer));
  }
  return landlord;
}

function* setUp(host: Host): Step {
  const { table } = host;
  host.offerGenerals(table.seats, OFFERED);
  for (const seat of table.living) host.tellOffers(seat);
  const landlord = yield* bidding(host);
  for (const seat of table.seats) host.assignRole(seat, seat === landlord ? 'landlord' : 'peasant', true);
  host.tell?.({ key: 'landlord.takes-the-land', params: { to: host.mention(landlord), bid: stakeAt(host) } });
  host.startWith(landlord);
  host.offerGenerals([landlord], OFFERED_TO_LANDLORD);
  yield* host.chooseGenerals(table.living, ({ role }) => ({
    key: 'landlord.choose-as',
    params: { role: { key: `role.${role}.name` }, goal: { key: `role.${role}.rule` } },
  }));
  yield* table.mark(landlord, winningBid, stakeAt(host));
}

/** Only a peasant's death leaves the game going, and the other is then consoled. */
function* afterDeath(host: Host): Step {
  const { table } = host;
  const peasant = table.living.find(({ role }) => role === 'peasant') as Seat;
  const choice = yield* host.ask(peasant, {
    id: 'consolation',
    message: { key: 'landlord.ask-consolation' },
    options: {
      draw: { key: 'landlord.draw' },
      ...(peasant.wounded && { recover: { key: 'landlord.recover' } }),
      nothing: { key: 'landlord.nothing' },
    },
  });
  host.tell?.({
    key: 'landlord.consoled',
    params: { to: host.mention(peasant), choice: { key: `landlord.${choice}` } },
  });
  if (choice === 'draw') yield* table.draw(peasant, 2);
  if (choice === 'recover') yield* table.recover(peasant, 1);
}

/** The side of one settles with both the others. Whoever gives up during the bidding is that side. */
function points(host: Host, winners: readonly number[]): number[] {
  const bid = stakeAt(host);
  const [won, lost] = winners.length === 1 ? [2 * bid, -bid] : [bid, -2 * bid];
  return host.table.seats.map(({ index }) => (winners.length === 0 ? 0 : winners.includes(index) ? won : lost));
}

/** One against two, with bidding for who stands alone. */
export const landlord = defineMode({
  id: 'landlord',
  text: {
    en: {
      name: 'Landlord',
      rule: 'Three players bid to be the Landlord, who fights the other two for points.',
      howTo: [
        'You are offered 3 generals. Then each player in turn passes or bids 1, 2 or 3, above any bid so far. The highest bidder is the Landlord; if all pass, it is whoever spoke first, at 1.',
        'The Landlord is offered 2 more generals, has 1 more HP and goes first. The Landlord also draws a card at the start of each turn, may use one more Kill, and may discard two cards to be rid of a delayed trick.',
        'The Peasants win when the Landlord dies, and the Landlord when both Peasants are dead. When one Peasant dies, the other may draw 2 cards or recover 1 HP.',
        'Each Peasant wins or loses the bid in points, and the Landlord twice that. The points add up from round to round. If you give up, your side loses; during the bidding, you lose as a Landlord would.',
      ].join('\n\n'),
    },
    'zh-CN': {
      name: '斗地主',
      rule: '三人叫分争当地主，地主以一敌二，按叫分计输赢。',
      howTo: [
        '每人先得到 3 名候选武将，然后依次选择不叫，或叫 1、2、3 分，后叫的须更高。叫分最高的人成为地主；若都不叫，则由最先发言的人以 1 分当地主。',
        '地主多 2 名候选武将，多 1 点体力，并且先行动。地主每回合开始时多摸一张牌，可以多使用一张【杀】，还可以弃两张牌来弃掉一张延时锦囊。',
        '地主阵亡，农民获胜；两名农民都阵亡，地主获胜。一名农民阵亡时，另一名可以摸 2 张牌或回复 1 点体力。',
        '每名农民输赢所叫的分数，地主输赢其两倍，逐局累计。认输则己方落败；在叫分时认输，按地主落败计分。',
      ].join('\n\n'),
    },
  },
  messages: {
    en: {
      'role.landlord.name': 'Landlord',
      'role.landlord.rule': 'Kill both Peasants.',
      'role.landlord.won': 'The Landlord wins, because both Peasants are dead.',
      'role.peasant.name': 'Peasant',
      'role.peasant.rule': 'Kill the Landlord.',
      'role.peasant.won': 'The Peasants win, because the Landlord is dead.',
      'role.peasant.fallen': 'Your side can still win.',
      'landlord.ask-bid': '{before} Will you bid to be the Landlord?',
      'landlord.ask-bid-with': '{before} Will you bid to be the Landlord? You are offered {generals}.',
      'landlord.no-bids': 'Nobody has bid.',
      'landlord.bid': 'Bid {bid}',
      'landlord.no-bid': 'No bid',
      'landlord.bids': '{to} bids {bid}.',
      'landlord.passes': '{to} does not bid.',
      'landlord.takes-the-land': '{to} is the Landlord, for {bid} {bid|point|points}.',
      'landlord.choose-as': 'Your role: {role}. {goal} Choose your general.',
      'landlord.ask-consolation': 'The other Peasant is dead. What do you take?',
      'landlord.draw': 'Draw 2 cards',
      'landlord.recover': 'Recover 1 HP',
      'landlord.nothing': 'Nothing',
      'landlord.consoled': '{to} is the last Peasant, and chooses: {choice}.',
    },
    'zh-CN': {
      'role.landlord.name': '地主',
      'role.landlord.rule': '击杀两名农民。',
      'role.landlord.won': '地主获胜：两名农民都已阵亡。',
      'role.peasant.name': '农民',
      'role.peasant.rule': '击杀地主。',
      'role.peasant.won': '农民获胜：地主已阵亡。',
      'role.peasant.fallen': '你的阵营仍可能获胜。',
      'landlord.ask-bid': '{before}要叫分当地主吗？',
      'landlord.ask-bid-with': '{before}要叫分当地主吗？你的候选武将是{generals}。',
      'landlord.no-bids': '还没有人叫分。',
      'landlord.bid': '叫 {bid} 分',
      'landlord.no-bid': '不叫',
      'landlord.bids': '{to}叫 {bid} 分。',
      'landlord.passes': '{to}不叫。',
      'landlord.takes-the-land': '{to}以 {bid} 分成为地主。',
      'landlord.choose-as': '你的身份是{role}。{goal}请选择武将。',
      'landlord.ask-consolation': '另一名农民已阵亡。请选择一项。',
      'landlord.draw': '摸 2 张牌',
      'landlord.recover': '回复 1 点体力',
      'landlord.nothing': '都不要',
      'landlord.consoled': '{to}成了最后一名农民，选择：{choice}。',
    },
  },
  rival: 'strategist',
  weights,
  training: { games: 2000 },
  grants: [feiyang, bahu],
  seats: 3,
  rules: {
    setUp,
    afterDeath,
    points,
    allied: (a, b) => a.role === 'peasant' && b.role === 'peasant',
    maxHp: ({ hp }, { role }) => (role === 'landlord' ? hp + 1 : hp),
  },
});
