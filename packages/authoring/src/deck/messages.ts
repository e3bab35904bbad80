import { InputError } from '@peachgarden/engine';
import type { Catalog, Message, Params } from '@peachgarden/engine';

/** The text of everything that can be wrong with a deck file. */
export const deckMessages: Catalog = {
  en: {
    'deck.row': 'Row {row}: {problem}',
    'deck.large': 'The deck file is larger than the limit of {limit} MB.',
    'deck.long': 'The deck file has more than {limit} rows.',
    'deck.workbook': 'This is a workbook, not a CSV file. In the spreadsheet, choose Save As, then CSV.',
    'deck.empty': 'The deck file lists no cards.',
    'deck.no-header': 'No row names the columns. The deck needs a header such as: card,suit,rank,count',
    'deck.no-column': 'the header has no "{column}" column.',
    'deck.two-columns': 'both "{first}" and "{second}" could be the {column} column. Remove or rename one.',
    'deck.slip': 'is the column "{typed}" meant to be "{column}"? Correct it, or give it another name.',
    'deck.numbers':
      'the column "{typed}" holds numbers that could be counts. Rename it "count" if they are; if not, remove it or add a "count" column.',
    'deck.unnamed':
      'column {place} has no heading, and holds numbers that could be counts. Head it "count" if they are; if not, remove it.',
    'deck.switch':
      'the column "{typed}" is not understood, and could change the deck. Remove it, and say how many of each card there are, or 0, under "count".',
    'deck.short': '"{value}" looks like a card, but lacks a name, a suit or a rank. If it is a title, begin it with #.',
    'deck.wide': 'there are more than {limit} columns.',
    'deck.quote': 'a quotation mark is not closed.',
    'deck.blank': 'the {column} is missing.',
    'deck.foreign-card': 'there is no card "{value}". Is it misspelt, or is its plugin not loaded?',
    'deck.card': 'there is no card "{value}". Did you mean "{nearest}"?',
    'deck.two-cards': '"{value}" is the name of more than one card. Write one of these ids: {ids}.',
    'deck.suit': '"{value}" is not a suit. Write spade, heart, club or diamond, or ♠, ♥, ♣ or ♦.',
    'deck.rank': '"{value}" is not a rank. Write A, J, Q, K or a number from 1 to 13.',
    'deck.count': '"{value}" is not a count. Write a whole number with no separators, or leave it empty for 1.',
    'deck.many': 'the deck has more than {limit} cards.',
    'deck.column.card': 'card',
    'deck.column.suit': 'suit',
    'deck.column.rank': 'rank',
    'deck.column.count': 'count',
  },
  'zh-CN': {
    'deck.row': '第 {row} 行：{problem}',
    'deck.large': '牌堆文件超过了 {limit} MB 的上限。',
    'deck.long': '牌堆文件超过了 {limit} 行。',
    'deck.workbook': '这是工作簿，不是 CSV 文件。请在表格软件中选择“另存为”，再选 CSV。',
    'deck.empty': '牌堆文件中没有任何卡牌。',
    'deck.no-header': '找不到表头。牌堆文件需要这样一行表头：牌名,花色,点数,数量',
    'deck.no-column': '表头中没有“{column}”列。',
    'deck.two-columns': '“{first}”和“{second}”都可能是{column}列，请删除其中一列或为其改名。',
    'deck.slip': '“{typed}”列是否应为“{column}”？请更正，或改用别的名字。',
    'deck.numbers': '“{typed}”列中的数字可能是数量。如果是，请改名为“数量”；如果不是，请删除该列或另加“数量”列。',
    'deck.unnamed': '第 {place} 列没有表头，其中的数字可能是数量。如果是，请加上表头“数量”；如果不是，请删除该列。',
    'deck.switch': '无法理解“{typed}”列，而它可能改变牌堆。请删除该列，并在“数量”列写明每种牌的张数（不用的写 0）。',
    'deck.short': '“{value}”像是一张牌，但缺少牌名、花色或点数。如果这是标题，请以 # 开头。',
    'deck.wide': '列数超过了 {limit}。',
    'deck.quote': '有一个引号没有闭合。',
    'deck.blank': '缺少{column}。',
    'deck.foreign-card': '没有名为“{value}”的卡牌。是写错了，还是忘了载入它的插件？',
    'deck.card': '没有名为“{value}”的卡牌。你是想写“{nearest}”吗？',
    'deck.two-cards': '不止一张牌叫“{value}”，请改写为以下标识之一：{ids}。',
    'deck.suit': '“{value}”不是花色。请写黑桃、红桃、梅花、方块，或 ♠、♥、♣、♦。',
    'deck.rank': '“{value}”不是点数。请写 A、J、Q、K 或 1 到 13 的数字。',
    'deck.count': '“{value}”不是数量。请写不带分隔符的整数，留空则为 1。',
    'deck.many': '牌堆超过了 {limit} 张。',
    'deck.column.card': '牌名',
    'deck.column.suit': '花色',
    'deck.column.rank': '点数',
    'deck.column.count': '数量',
  },
};

/** The error for one row, counted from 1 as a spreadsheet does. */
export function rowError(row: number, key: string, params: Params = {}): InputError {
  const problem: Message = { key, params };
  return new InputError('deck.row', { row, problem }, deckMessages);
}
