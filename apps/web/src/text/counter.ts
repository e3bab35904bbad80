/** The text of the card counter. */
export const counter = {
  'count.unseen': ['Unseen', '未见的牌'],
  'count.how': [
    'Those that you have not seen since the last shuffle, out of all in the deck. They are in the draw pile or in other hands.',
    '洗牌后你尚未见到的张数 / 总张数。它们在牌堆或别人手里。',
  ],
  'count.played': ['Played and discarded, newest first ({count})', '已用和已弃的牌，最近的在前（{count}）'],
} as const;
