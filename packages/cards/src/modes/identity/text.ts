import type { Catalog, GameText, Localized } from '@peachgarden/engine';

export const identityText: Localized<GameText> = {
  en: {
    name: 'Three Kingdoms',
    rule: 'The full game for 2 to 8 players: hidden roles, generals, tricks and equipment.',
    howTo: [
      'Everyone gets a role, and only the Lord’s is shown. The Lord and the Loyalists win when every Rebel and the Renegade are dead. The Rebels win when the Lord dies. The Renegade must be the last one alive. Watch who hurts and who helps whom: that is your only clue.',
      'You play as a general, who has 3 or 4 HP and a skill or two. In your turn you draw 2 cards, use as many as you like, and then discard until you hold no more cards than you have HP.',
      'A Kill deals 1 damage unless its target answers with a Flash. You may use one a turn, on a player within your range: a neighbour, or further with a weapon. Equipment stays in front of you. A trick does what it says, unless someone answers with a Nullification.',
      'At 0 HP you are dying, and anyone may save you with a Peach. Whoever kills a Rebel draws 3 cards. A Lord who kills a Loyalist loses every card. The dead still win if their side does.',
    ].join('\n\n'),
  },
  'zh-CN': {
    name: '三国身份局',
    rule: '2 至 8 人的完整游戏：隐藏身份、武将、锦囊与装备。',
    howTo: [
      '每人有一个身份，只有主公的身份公开。反贼和内奸全部阵亡，主公与忠臣获胜；主公阵亡，反贼获胜；内奸则要成为最后一个活着的人。留意谁在打谁、谁在帮谁，这是你唯一的线索。',
      '你扮演一名武将，有 3 或 4 点体力和一两个技能。在你的回合，先摸 2 张牌，然后随意出牌，最后弃牌，直到手牌数不超过当前体力。',
      '【杀】造成 1 点伤害，除非目标以【闪】应对。每回合限用一张，且目标须在你的攻击范围内：平时只够得着邻座，有武器则更远。装备会留在你面前。锦囊照牌面生效，除非有人以【无懈可击】应对。',
      '体力降到 0 即为濒死，任何人都可以用【桃】救你。击杀反贼的人摸 3 张牌；主公若杀死忠臣，须弃掉所有的牌。只要己方获胜，阵亡者同样算赢。',
    ].join('\n\n'),
  },
};

const en = {
  'role.lord.name': 'Lord',
  'role.lord.rule': 'Stay alive until every Rebel and the Renegade are dead.',
  'role.lord.won': 'The Lord’s side wins, because no Rebel or Renegade is left.',
  'role.loyalist.name': 'Loyalist',
  'role.loyalist.rule': 'Keep the Lord alive until every Rebel and the Renegade are dead.',
  'role.rebel.name': 'Rebel',
  'role.rebel.rule': 'Kill the Lord.',
  'role.rebel.won': 'The Rebels win, because the Lord is dead.',
  'role.renegade.name': 'Renegade',
  'role.renegade.rule': 'Be the last one alive: the Lord must die last.',
  'role.renegade.won': 'The Renegade wins, as the last one alive.',
  'role.loyalist.fallen': 'Your side can still win.',
  'role.rebel.fallen': 'Your side can still win.',
  'role.renegade.fallen': 'A Renegade wins only as the last one alive, so this round is lost.',
  'identity.role': '{to} is dealt the role of {role}.',
  'identity.hidden-role': '{to} is dealt a hidden role.',
  'identity.choose-lord': 'Your role: {role}. {goal} Choose your general.',
  'identity.choose': 'Your role: {role}. {goal} The Lord is {lord}. Choose your general.',
  'identity.reward': '{to} is rewarded for killing a Rebel.',
  'identity.penalty': '{to} has killed a Loyalist, and must give up every card.',
  'identity.wins.lord': 'No enemy of the throne is left: the Lord’s side wins.',
  'identity.wins.rebel': 'The Lord is dead: the Rebels win.',
  'identity.wins.renegade': 'The Renegade is the last one alive, and wins.',
  'error.identity.players': 'This game is for {min} to {max} players, not {players}.',
  'error.identity.roles':
    'The option roles names "{role}" {given} {given|time|times}, but a game of {players} players has {count}.',
};

const zh: Record<keyof typeof en, string> = {
  'role.lord.name': '主公',
  'role.lord.rule': '活下去，直到反贼和内奸全部阵亡。',
  'role.lord.won': '主公一方获胜：反贼与内奸已全部阵亡。',
  'role.loyalist.name': '忠臣',
  'role.loyalist.rule': '保护主公，直到反贼和内奸全部阵亡。',
  'role.rebel.name': '反贼',
  'role.rebel.rule': '击杀主公。',
  'role.rebel.won': '反贼获胜：主公已阵亡。',
  'role.loyalist.fallen': '你的阵营仍可能获胜。',
  'role.rebel.fallen': '你的阵营仍可能获胜。',
  'role.renegade.fallen': '内奸只有活到最后才能获胜，本局你已落败。',
  'role.renegade.name': '内奸',
  'role.renegade.rule': '成为最后活着的人：主公必须最后阵亡。',
  'role.renegade.won': '内奸获胜：其他人已全部阵亡。',
  'identity.role': '{to}的身份是{role}。',
  'identity.hidden-role': '{to}得到了一个隐藏身份。',
  'identity.choose-lord': '你的身份是{role}。{goal}请选择武将。',
  'identity.choose': '你的身份是{role}。{goal}主公是{lord}。请选择武将。',
  'identity.reward': '{to}击杀反贼，获得奖赏。',
  'identity.penalty': '{to}误杀忠臣，须弃掉所有的牌。',
  'identity.wins.lord': '反贼与内奸尽数伏诛，主公一方获胜。',
  'identity.wins.rebel': '主公阵亡，反贼获胜。',
  'identity.wins.renegade': '内奸活到了最后，获得胜利。',
  'error.identity.players': '此游戏需要 {min} 至 {max} 人，而不是 {players} 人。',
  'error.identity.roles': '选项 roles 中“{role}”出现了 {given} 次，但 {players} 人局只有 {count} 个。',
};

export const identityMessages: Catalog = { en, 'zh-CN': zh };
