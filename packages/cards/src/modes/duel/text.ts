import type { Catalog, GameText, Localized } from '@peachgarden/engine';

export const duelText: Localized<GameText> = {
  en: {
    name: 'Three Kingdoms Duel',
    rule: 'Two warriors, three cards: strike with Kill, dodge with Flash, heal with Peach.',
    howTo: [
      'Bring your rival down to 0 HP. You each start with 4 HP and 4 cards.',
      'In your turn you draw 2 cards, then use what you like: one Kill, and a Peach for each HP that you have lost. Then you discard until you hold no more cards than you have HP.',
      'The target of a Kill may answer with a Flash. Otherwise they lose 1 HP. A Flash is no use at any other time, so it is often the card to keep.',
      'The duel leaves out most of the full game: hidden roles, distance, tricks and equipment. It also has no rescue, so a Peach cannot save you at 0 HP unless you turn that option on.',
    ].join('\n\n'),
  },
  'zh-CN': {
    name: '三国单挑',
    rule: '两名武者，三种卡牌：以【杀】进攻，以【闪】躲避，以【桃】疗伤。',
    howTo: [
      '把对手的体力打到 0 即获胜。双方开局各有 4 点体力和 4 张手牌。',
      '在你的回合，先摸 2 张牌，然后随意出牌：【杀】限一张，受伤时可以吃【桃】。最后弃牌，直到手牌数不超过当前体力。',
      '被【杀】的一方可以用【闪】应对，否则失去 1 点体力。【闪】在其他时候用不上，所以往往值得留在手里。',
      '单挑省去了完整游戏的大部分内容：隐藏身份、距离、锦囊和装备。默认也没有濒死救援：除非打开该选项，体力降到 0 时【桃】救不了你。',
    ].join('\n\n'),
  },
};

export const duelMessages: Catalog = {
  en: { 'duel.east': 'East', 'duel.west': 'West', 'duel.begins': '{east} ({eastHp} HP) faces {west} ({westHp} HP).' },
  'zh-CN': {
    'duel.east': '东家',
    'duel.west': '西家',
    'duel.begins': '{east}（{eastHp} 点体力）对阵{west}（{westHp} 点体力）。',
  },
};
