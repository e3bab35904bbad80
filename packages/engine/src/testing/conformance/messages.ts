import type { Catalog } from '../../text/message.js';

/** The text of every `Finding`. */
export const conformanceMessages: Catalog = {
  en: {
    'finding.difference': 'At {path}, one has {one} and the other {other}.',
    'finding.exception.thrown': '{plugin} threw: {reason}',
    'finding.endless.picks': 'The game did not end within {picks} picks.',
    'finding.contract.to-move':
      'toMove is {toMove}. It must be a seat until the game ends, and then NOBODY, with no picks left.',
    'finding.contract.winners': 'The winners are not all seats: {winners}.',
    'finding.contract.stuck': 'Seat {seat} has no legal pick, but the game is not over.',
    'finding.contract.pass': 'A pass must be the last pick listed.',
    'finding.contract.quiet': 'The position is quiet although a choice is half made.',
    'finding.contract.search': 'searchActions gives [{searched}], and must give one or more of [{legal}].',
    'finding.contract.evaluate': 'evaluate gives {value}, which is not strictly between -1 and 1.',
    'finding.audit.failed': 'The audit failed: {problem}',
    'finding.audit.copy': 'The audit failed in a fork or an imagined world: {problem}',
    'finding.illegal.accepted': 'The illegal pick "{action}" was not refused with an InputError.',
    'finding.illegal.changed': 'An illegal pick changed the position. {difference}',
    'finding.draft.stuck': 'Seat {seat} began a choice that cannot be completed.',
    'finding.draft.count':
      '"{action}" leaves a choice half made, so it must add one to drafted and keep the same seat to move.',
    'finding.draft.back': 'Taking back "{action}" did not restore the position. {difference}',
    'finding.fork.diverged':
      'A fork played on differently from its original. Is some state kept outside the position? {difference}',
    'finding.fork.shared':
      'Playing on in a copy changed the original. Is some state shared, or kept outside the position? {difference}',
    'finding.fork.unrepeatable':
      'Two worlds imagined with one seed differ. Is some state, or some chance, kept outside the position? {difference}',
    'finding.fork.imagined': 'A fork of an imagined world played on differently from that world. {difference}',
    'finding.record.differs': 'The same seed and picks gave a different game. {difference}',
    'finding.record.file': 'The record does not replay: {reason}',
    'finding.record.unwatched':
      'The game goes differently when it is not live, or nobody listens to its events. {difference}',
    'finding.leak.shown': 'Seat {seat} is shown something that its imagined worlds treat as unknown. {difference}',
    'finding.leak.world': 'The worlds that seat {seat} imagines depend on what it cannot know. {difference}',
    'finding.leak.deal':
      'Two deals look alike to seat {seat}, but give it different imagined worlds. imagine must deal every secret, and future chance, afresh. {difference}',
    'finding.leak.kept':
      '{path} is hidden from seat {seat}, but every imagined world keeps its true value. Deal it afresh in imagine, or show it if the seat can work it out.',
    'finding.leak.event':
      'An event ({keys}) tells seat {seat} something that its view and its imagined worlds treat as unknown. {difference}',
    'finding.leak.pause':
      'Whether seat {asked} gets the prompt "{prompt}" depends on what seat {seat} cannot know. In live play, ask every seat that public facts allow.',
    'finding.leak.draft': 'Others can see a choice that seat {seat} has only half made. {difference}',
    'finding.leak.draft-world':
      'The worlds that seat {seat} imagines show another seat’s half-made choice. {difference}',
    'finding.text.missing': '"{key}" has no text in {languages}.',
    'finding.text.value': 'The text of "{key}" needs a value for "{name}", and the message has none.',
  },
  'zh-CN': {
    'finding.difference': '在 {path} 处，一边是 {one}，另一边是 {other}。',
    'finding.exception.thrown': '{plugin} 抛出了异常：{reason}',
    'finding.endless.picks': '对局在 {picks} 次选择之内没有结束。',
    'finding.contract.to-move':
      'toMove 的值是 {toMove}。对局结束前它必须是某个座位，结束后必须是 NOBODY 且不再有可选项。',
    'finding.contract.winners': '获胜者并非都是有效的座位：{winners}。',
    'finding.contract.stuck': '对局尚未结束，座位 {seat} 却没有合法选择。',
    'finding.contract.pass': 'pass 必须排在可选项的最后。',
    'finding.contract.quiet': '选择只完成了一半，局面却自称已平静（quiet）。',
    'finding.contract.search': 'searchActions 给出了 [{searched}]，但它必须给出 [{legal}] 中的至少一项，且不得超出。',
    'finding.contract.evaluate': 'evaluate 给出了 {value}，不在 -1 与 1 之间（不含两端）。',
    'finding.audit.failed': '自检未通过：{problem}',
    'finding.audit.copy': '在局面副本或假想局面中自检未通过：{problem}',
    'finding.illegal.accepted': '非法选择“{action}”没有以 InputError 拒绝。',
    'finding.illegal.changed': '非法选择改变了局面。{difference}',
    'finding.draft.stuck': '座位 {seat} 开始了一个无法完成的选择。',
    'finding.draft.count': '“{action}”之后选择尚未完成，因此 drafted 必须加一，且行动座位不变。',
    'finding.draft.back': '撤回“{action}”后局面没有复原。{difference}',
    'finding.fork.diverged': '局面副本的后续发展与原局面不同。是否有状态保存在局面之外？{difference}',
    'finding.fork.shared': '在副本中继续对局改变了原局面。是否有状态被共用，或保存在局面之外？{difference}',
    'finding.fork.unrepeatable': '用同一种子假想出的两个局面不同。是否有状态或随机性来自局面之外？{difference}',
    'finding.fork.imagined': '假想局面的副本与该局面的后续发展不同。{difference}',
    'finding.record.differs': '相同的种子和选择得到了不同的对局。{difference}',
    'finding.record.file': '对局记录无法重放：{reason}',
    'finding.record.unwatched': '非实时或无人监听事件时，对局的进程不同。{difference}',
    'finding.leak.shown': '座位 {seat} 看到了其假想局面视为未知的信息。{difference}',
    'finding.leak.world': '座位 {seat} 的假想局面取决于它不该知道的信息。{difference}',
    'finding.leak.deal':
      '两次发牌在座位 {seat} 看来完全相同，假想出的局面却不同。imagine 必须重新生成所有秘密和今后的随机结果。{difference}',
    'finding.leak.kept':
      '{path} 对座位 {seat} 是隐藏的，但每个假想局面都保留了它的真实值。请在 imagine 中重新生成它；若该座位能推算出来，则直接显示。',
    'finding.leak.event': '事件（{keys}）向座位 {seat} 透露了其视图和假想局面视为未知的信息。{difference}',
    'finding.leak.pause':
      '座位 {asked} 是否收到询问“{prompt}”，取决于座位 {seat} 不该知道的信息。实时对局中，凡公开信息允许的座位都应询问。',
    'finding.leak.draft': '其他人能看到座位 {seat} 尚未完成的选择。{difference}',
    'finding.leak.draft-world': '座位 {seat} 的假想局面暴露了别人尚未完成的选择。{difference}',
    'finding.text.missing': '“{key}”缺少 {languages} 文本。',
    'finding.text.value': '“{key}”的文本需要“{name}”的值，但消息中没有。',
  },
};
