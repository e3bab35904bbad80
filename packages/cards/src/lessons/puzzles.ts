import type { Lesson } from '@peachgarden/engine';

/** Easiest first. */
export const puzzles: readonly Lesson[] = [
  {
    version: 1,
    id: 'shield-and-flash',
    text: {
      en: {
        name: 'Shield and Flash',
        goal: 'Defeat the Lord this turn.',
        hint: 'He has two defences and you can remove one. Which can you get round?',
        moral: 'The shield never stopped a red Kill, so the Flash was the one to remove.',
      },
      'zh-CN': {
        name: '盾与闪',
        goal: '在本回合击败主公。',
        hint: '他有两道防线，你只能拆掉一道。哪一道绕得过去？',
        moral: '盾牌本来就挡不住红色的【杀】，该拆的是【闪】。',
      },
    },
    layout: {
      players: 2,
      A: { general: 'lu-meng', role: 'rebel', hand: 'kill♠7 kill♥10 dismantle♠3' },
      B: { general: 'gan-ning', hp: 1, hand: 'flash♦2', equipment: 'renwang-shield♣2' },
    },
  },
  {
    version: 1,
    id: 'out-of-reach',
    text: {
      en: {
        name: 'Out of reach',
        goal: 'Defeat the Lord this turn.',
        hint: 'He is at distance 3. A longer weapon is not the only way to get there.',
        moral: 'Range 2 and a horse reach as far as range 3.',
      },
      'zh-CN': {
        name: '鞭长莫及',
        goal: '在本回合击败主公。',
        hint: '他的距离是 3。想够到他，不一定要换更长的武器。',
        moral: '攻击范围 2 加一匹马，就相当于攻击范围 3。',
      },
    },
    layout: {
      A: { general: 'lu-meng', role: 'rebel', hand: 'snatch♠3 kill♠7 qinggang-sword♠6' },
      B: { general: 'huang-gai', equipment: 'ice-sword♠2 eight-trigrams♣2' },
      C: { general: 'gan-ning', role: 'lord', hp: 1, equipment: 'dilu♣5 renwang-shield♣2' },
      D: { general: 'xu-chu', equipment: 'twin-swords♠2 chitu♥5' },
    },
  },
  {
    version: 1,
    id: 'either-way',
    text: {
      en: {
        name: 'Either way',
        goal: 'Defeat the Lord this turn.',
        hint: 'Borrowed Sword lets its target choose. Find the one for whom both choices help you.',
        moral: 'He strikes for you, or hands you the Crossbow: you win either way.',
      },
      'zh-CN': {
        name: '左右为难',
        goal: '在本回合击败主公。',
        hint: '【借刀杀人】让对方二选一。找出那个怎么选都对你有利的人。',
        moral: '他要么替你出【杀】，要么把【诸葛连弩】交给你，怎么选你都赢。',
      },
    },
    layout: {
      A: { general: 'lu-meng', role: 'rebel', hand: 'borrowed-sword♣12 kill♠7 kill♣8' },
      B: { general: 'gan-ning', role: 'lord', hp: 2, equipment: 'serpent-spear♠12' },
      C: { general: 'huang-gai', hand: 'kill♠8', equipment: 'crossbow♣1' },
      D: { general: 'xu-chu', hand: 'kill♠9', equipment: 'green-dragon-blade♠5' },
    },
  },
  {
    version: 1,
    id: 'last-drop',
    text: {
      en: {
        name: 'The last drop',
        goal: 'Defeat the Lord this turn.',
        hint: 'Wine has two uses, and the draw pile holds just what you need.',
        moral: 'Dying is not dead. The Wine bought two cards, where a Flash would have wasted it.',
      },
      'zh-CN': {
        name: '苦肉计',
        goal: '在本回合击败主公。',
        hint: '【酒】有两种用法，而牌堆顶正是你要的牌。',
        moral: '濒死不等于阵亡。这杯【酒】换来了两张牌；用来加伤害，只会被【闪】躲掉。',
      },
    },
    layout: {
      players: 2,
      A: { general: 'huang-gai', role: 'rebel', hp: 1, hand: 'wine♠3 kill♠7 kill♣8' },
      B: { general: 'lu-meng', hp: 2, hand: 'flash♦2' },
      pile: 'crossbow♣1 kill♠8 flash♦3 flash♦4',
    },
  },
  {
    version: 1,
    id: 'two-crossbows',
    text: {
      en: {
        name: 'Two crossbows',
        goal: 'Defeat the Lord this turn.',
        hint: 'You need three Kills. Count your red cards, in your hand and out of it.',
        moral: 'The red Crossbow was your first Kill, and the black one allowed the rest.',
      },
      'zh-CN': {
        name: '双弩',
        goal: '在本回合击败主公。',
        hint: '你需要三张【杀】。数数你的红色牌，不只是手里的。',
        moral: '红色的连弩当了第一张【杀】，黑色的连弩让你接着出。',
      },
    },
    layout: {
      players: 2,
      A: { general: 'guan-yu', role: 'rebel', hp: 2, hand: 'crossbow♣1 peach♥3 flash♦2', equipment: 'crossbow♦1' },
      B: { general: 'lu-meng', hp: 2, hand: 'flash♦3' },
    },
  },
  {
    version: 1,
    id: 'red-cliffs',
    text: {
      en: {
        name: 'Red Cliffs',
        goal: 'Defeat the Lord this turn.',
        hint: 'He can dodge a Kill, but not a fire that spreads. Who burns best?',
        moral: 'Wine and Vine Armour made the fire 3, and the chain carried all of it.',
      },
      'zh-CN': {
        name: '火烧赤壁',
        goal: '在本回合击败主公。',
        hint: '他躲得开【杀】，却躲不开蔓延过来的火。谁最怕火？',
        moral: '【酒】和【藤甲】让火焰伤害变成 3 点，铁索把它原样传了过去。',
      },
    },
    layout: {
      A: { general: 'lu-meng', role: 'rebel', hand: 'iron-chain♣10 wine♠3 kill♠7 vermilion-fan♦1' },
      B: { general: 'gan-ning', role: 'lord', hp: 3, hand: 'flash♦2' },
      C: { general: 'huang-gai', equipment: 'vine-armor♠2' },
      D: { general: 'xu-chu' },
    },
  },
  {
    version: 1,
    id: 'estrangement',
    text: {
      en: {
        name: 'The banquet',
        goal: 'Defeat the Lord this turn.',
        hint: 'Read Lü Bu’s skill and Cao Cao’s. What would Cao Cao do with the Kill that hit him?',
        moral: 'Against Lü Bu one Kill is not enough, so the Duel had to come before Cao Cao could take yours.',
      },
      'zh-CN': {
        name: '连环计',
        goal: '在本回合击败主公。',
        hint: '看看吕布和曹操的技能。曹操挨了【杀】之后，会拿它做什么？',
        moral: '对上吕布，一张【杀】不够用，所以要赶在曹操拿到你的【杀】之前决斗。',
      },
    },
    layout: {
      A: { general: 'diao-chan', role: 'rebel', hand: 'kill♠7 qinggang-sword♠6', equipment: 'chitu♥5' },
      B: { general: 'zhang-fei', hand: 'kill♣8 kill♣9' },
      C: { general: 'cao-cao', role: 'lord', hp: 2, hand: 'kill♠8', equipment: 'renwang-shield♣2' },
      D: { general: 'lu-bu' },
    },
  },
  {
    version: 1,
    id: 'empty-hands',
    text: {
      en: {
        name: 'Empty hands',
        goal: 'You are the Lord. Defeat both rivals this turn.',
        hint: 'The Halberd needs the Kill to be your last card. A gift need not be kept for long.',
        moral: 'You gave the Flash away and then dismantled it: two cards gone, and nobody better off.',
      },
      'zh-CN': {
        name: '两手空空',
        goal: '你是主公。在本回合击败两名对手。',
        hint: '【方天画戟】要求【杀】是最后一张手牌。送出去的牌，对方未必留得住。',
        moral: '先把【闪】送人，再把它拆掉：手里少了两张牌，对手什么也没得到。',
      },
    },
    layout: {
      players: 3,
      A: { general: 'liu-bei', hand: 'halberd♦12 kill♠7 flash♦2 dismantle♠3' },
      B: { general: 'gan-ning', hp: 1 },
      C: { general: 'lu-meng', hp: 1 },
      pile: 'flash♦3 flash♦4 flash♦5',
    },
  },
  {
    version: 1,
    id: 'stargazing',
    text: {
      en: {
        name: 'Written in the stars',
        goal: 'Defeat the Lord this turn.',
        hint: 'The judgement takes the first card and you draw the next two. A card that you put underneath is out of the way.',
        moral: 'A heart for the judgement, and the Flash underneath, so that Ex Nihilo reached both tricks.',
      },
      'zh-CN': {
        name: '夜观天象',
        goal: '在本回合击败主公。',
        hint: '判定用掉第一张，你摸接下来的两张。放到牌堆底的牌就不会碍事了。',
        moral: '红桃留给判定，【闪】沉到牌堆底，【无中生有】才摸得到那两张锦囊。',
      },
    },
    layout: {
      phase: 'start',
      A: { general: 'zhuge-liang', role: 'rebel', judgements: 'indulgence♠6' },
      B: { general: 'gan-ning', role: 'lord', hp: 3 },
      C: { general: 'huang-gai' },
      D: { general: 'xu-chu' },
      pile: 'flash♦2 kill♥10 ex-nihilo♥7 peach♥3 duel♠1 arrow-barrage♥1 flash♦3',
    },
  },
  {
    version: 1,
    id: 'warrior-princess',
    text: {
      en: {
        name: 'The warrior princess',
        goal: 'Defeat the Lord this turn.',
        hint: 'He will save his Flash for the Kill that has the Wine in it. Which weapon should you be holding then?',
        moral: 'Under the Axe the Wine could not be dodged, and each piece of equipment that left drew you two cards.',
      },
      'zh-CN': {
        name: '弓腰姬',
        goal: '在本回合击败主公。',
        hint: '他会把【闪】留给带【酒】的那张【杀】。那时你手上该拿哪件武器？',
        moral: '有【贯石斧】在手，带【酒】的【杀】就躲不掉；每失去一件装备，还能再摸两张牌。',
      },
    },
    layout: {
      players: 2,
      A: {
        general: 'sun-shangxiang',
        role: 'rebel',
        hand: 'wine♠3 kill♠7 crossbow♣1 dilu♣5',
        equipment: 'stone-axe♦5 jueying♠5',
      },
      B: { general: 'lu-meng', hp: 4, hand: 'flash♦2' },
      pile: 'kill♠8 kill♠9 kill♠10 flash♦3 flash♦4 flash♦5',
    },
  },
];
