import type { Catalog } from '@peachgarden/engine';

/** The text of the findings of `check`, beside those of loading and of the conformance suite. */
export const checkMessages: Catalog = {
  en: {
    'check.exception': 'It threw: {reason}',
    'check.endless': '{reason}',
    'check.stuck': 'It ran for {seconds} s without finishing one step, and was stopped. Is there an endless loop?',
    'check.memory': 'It ran out of memory. Is there an endless loop?',
    'check.exited': 'It ended the program, with exit code {code}.',
    'check.forfeit': 'It gave up the match: {reason}',
    'check.clock':
      'It reads the clock ({call}), so its matches cannot be replayed. An opponent may do so only when decision.timeLimit is set.',
    'check.random':
      'It calls {call}, so its matches cannot be replayed. Use table.roll, decision.random, or a Random made from the deal’s seed.',
    'check.state.replay':
      'The same seed and choices gave a different game, so some state is kept outside the table. Keep it in a mark or a pile, or in the game’s position.',
    'check.state.opponent':
      'It played the same match of {game} in two ways, so it remembers something between matches. Keep its memory inside create().',
    'check.leak.held':
      'It keeps something that it read from a hidden card, role or mark while somebody is asked, so a bot that looks ahead would know it. Keep the card itself, and read its face after the last question, or show it first.',
    'check.leak.pause':
      'Whether a player is asked depends on a hidden card, role or mark, so the question tells the others what they cannot know. Ask in every case, and put the condition in the request’s "filter".',
    'check.leak.event':
      'What happens next depends on a hidden card, role or mark, so the log gives it away. Show the card with table.show before acting on it, or let its owner choose whether to act.',
    'check.leak.shown':
      'What a player sees or may pick depends on a card, role or mark that is hidden from them. Go by public facts, such as handSize, or show the card with table.show first.',
    'check.illegal-pick': 'In {game}, it made an illegal pick: {reason}',
    'check.unused.card':
      'The card was never used in {games} games that dealt it to every seat. Does it have "targets", or does anything ask for it?',
    'check.unused.ability': 'The card was equipped, but its ability never took effect in {games} games.',
    'check.unused.skill': 'The skill "{id}" never took effect in {games} games. Can its conditions ever hold?',
    'check.lesson.broken': 'It cannot be played. {reason}',
    'check.lesson.unsolvable':
      'A has no win that holds against every defence ({positions} positions searched). A win must need no luck: name in "pile" every card that is drawn or judged, and take no random card from a hand of two or more.',
    'check.lesson.too-large': 'No proof was found within {positions} positions. Give the seats fewer cards.',
    'check.test.failed': 'The test "{title}" failed: {reason}',
    'check.test.none': 'The file declares no test. Import "test" and "expect" from "peachgarden/testing".',
  },
  'zh-CN': {
    'check.exception': '它抛出了异常：{reason}',
    'check.endless': '疑似死循环：{reason}',
    'check.stuck': '它运行了 {seconds} 秒仍未完成一步，已被终止。是否有死循环？',
    'check.memory': '它耗尽了内存。是否有死循环？',
    'check.exited': '它结束了程序，退出码为 {code}。',
    'check.forfeit': '它放弃了对局：{reason}',
    'check.clock': '它读取了时钟（{call}），对局因此无法重放。对手只有在设置了 decision.timeLimit 时才可以读取。',
    'check.random':
      '它调用了 {call}，对局因此无法重放。请改用 table.roll、decision.random，或以发牌种子创建的 Random。',
    'check.state.replay':
      '相同的种子和选择得到了不同的对局，说明有状态保存在牌桌之外。请把它放进标记、牌堆或游戏的局面中。',
    'check.state.opponent': '同一局 {game} 它下出了两种结果，说明它在对局之间保留了记忆。请把记忆放在 create() 之内。',
    'check.leak.held':
      '它读取了未公开的牌、身份或标记，并在询问期间保留着结果，推演局面的电脑因此能得知这一秘密。请只保留牌本身，等最后一次询问之后再读取牌面，或先将其展示。',
    'check.leak.pause':
      '是否询问某名角色取决于未公开的牌、身份或标记，询问本身就泄露了秘密。请一律询问，并把条件写进请求的“filter”。',
    'check.leak.event':
      '后续的结算取决于未公开的牌、身份或标记，日志因此泄露了秘密。请先用 table.show 展示这张牌再结算，或让其拥有者选择是否发动。',
    'check.leak.shown':
      '一名角色看到的内容或可作的选择，取决于对其未公开的牌、身份或标记。请依据 handSize 等公开信息，或先用 table.show 展示这张牌。',
    'check.illegal-pick': '在 {game} 中，它作出了不合法的选择：{reason}',
    'check.unused.card': '在人手一张的 {games} 局中，这张牌从未被使用。它有“targets”吗？或者有什么会要求打出它吗？',
    'check.unused.ability': '这张牌被装备过，但它的能力在 {games} 局中从未生效。',
    'check.unused.skill': '技能“{id}”在 {games} 局中从未生效。它的条件有可能成立吗？',
    'check.lesson.broken': '它无法进行。{reason}',
    'check.lesson.unsolvable':
      'A 没有能应对一切防守的胜法（搜索了 {positions} 个局面）。胜法不能靠运气：会被摸到或用于判定的牌都要写进“pile”，也不能从两张以上的手牌中随机抽取。',
    'check.lesson.too-large': '搜索了 {positions} 个局面仍未能证明。请减少各座位的牌。',
    'check.test.failed': '测试“{title}”未通过：{reason}',
    'check.test.none': '该文件没有声明任何测试。请从“peachgarden/testing”导入“test”和“expect”。',
  },
};
