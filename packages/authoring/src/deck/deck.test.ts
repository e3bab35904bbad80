import { readFileSync } from 'node:fs';
import { InputError, cardName } from '@peachgarden/engine';
import { createRegistry } from '@peachgarden/packs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_DECK_BYTES, parseDeck, stringifyDeck } from './index.js';

const { cards } = createRegistry();
const names = (file: string | Uint8Array): string[] => parseDeck(file, cards).map(cardName);

const CLEAN = 'card,suit,rank,count\nkill,spade,7,2\nfire-kill,heart,A,1\npeach,diamond,Q,1\n';
const CHINESE = '牌名,花色,点数,数量\r\n杀,黑桃,7,2\r\n火杀,红桃,A,1\r\n桃,方块,Q,1\r\n';
const DECK = ['kill♠7', 'kill♠7', 'fire-kill♥1', 'peach♦12'];

describe('a deck file', () => {
  it('opens as it is stored', () => {
    expect(names(readFileSync(new URL('./stored-deck.csv', import.meta.url)))).toEqual(DECK);
  });

  it.each<[string, string | Uint8Array]>([
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['a hint for Excel', `sep=;\r\n${CLEAN.replaceAll(',', ';')}`],
    ['a BOM and CRLF', Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${CHINESE}`, 'utf16le')],
    ['big-endian UTF-16 with no BOM', Buffer.from(CHINESE, 'utf16le').swap16()],
    [
      'GB18030',
      Buffer.from(
        'c5c6c3fb2cbba8c9ab2cb5e3cafd2ccafdc1bf0d0ac9b12cbadaccd22c372c320d0abbf0c9b12cbaecccd22c412c310d0accd22cb7bdbfe92c512c310d0a',
        'hex',
      ),
    ],
    [
      'a title, blank rows and a total',
      `My deck, second try\n\n${CLEAN.replace('\npeach', '\n,,,\npeach')}Total,,,4\n`,
    ],
    ['other columns', 'Notes,Qty,Rank,Card,Suit\n"a,\nb",2,7,kill,spade\n,,1,fire-kill,heart\n,1,12,peach,diamond'],
    ['names and symbols', ' CARD , Suit ,Rank\n Kill ,♠️, 7\n【杀】,Spades,７\nFire Kill,♡,ace\n桃,♦ 方块,q'],
    ['numbers with decimals', CLEAN.replace('7,2', '7.0,"2,00"')],
    ['numbers with exponents', CLEAN.replace('Q,1', '1.2E+01,1')],
    ['a longer word for the count', CLEAN.replace('count', 'Number of cards')],
    ['numbered rows and no count', 'No.,card,suit,rank\n1,kill,s,7\n2,kill,s,7\n3,fire-kill,h,A\n4,peach,d,Q'],
    ['numbers beside a count', CLEAN.replace('count', 'count,range').replace('7,2', '7,2,3')],
    ['the name of a card as its title', `Peach Garden\n${CLEAN}`],
    ['a title and no header', CLEAN.replace(/.*/, 'My deck,2024')],
    ['no header', CLEAN.replace(/.*\n/, '')],
    ['a repeated header and a count of 0', `${CLEAN}card,suit,rank,count\nflash,heart,2,0`],
  ])('gives the same deck with %s', (_, file) => {
    expect(names(file)).toEqual(DECK);
  });

  it('is read in GB18030 or Windows-1252 when a single character shows which', () => {
    expect(names(Buffer.from('card,suit,rank\n\xc9\xc1,heart,2\n', 'latin1'))).toEqual(['flash♥2']);
    expect(names(Buffer.from('card,suit,rank\nflash\xa0,heart,2\n', 'latin1'))).toEqual(['flash♥2']);
  });

  it.each<[string | Uint8Array, string]>([
    [`Title\n\n${CLEAN}kil,spade,7`, 'Row 7: there is no card "kil". Did you mean "kill"?'],
    [`${CLEAN}ambush,spade,7`, 'there is no card "ambush". Is it misspelt, or is its plugin not loaded?'],
    [`${CLEAN}kill,red,7`, 'Row 5: "red" is not a suit'],
    [`${CLEAN}kill,spade,14`, 'Row 5: "14" is not a rank'],
    [`${CLEAN}kill,spade,-7`, 'Row 5: "-7" is not a rank'],
    [`${CLEAN}kill,spade,7,1.000`, 'Row 5: "1.000" is not a count'],
    [`${CLEAN},spade,7`, 'Row 5: the card is missing'],
    [`${CLEAN}kill,spade,7,9997`, 'Row 5: the deck has more than 10,000 cards'],
    [`${CLEAN}kill,spade,7,1,"note\nflash,heart,2\n`, 'Row 5: a quotation mark is not closed'],
    [CLEAN.replace('count', 'cuont'), 'Row 1: is the column "cuont" meant to be "count"?'],
    [CLEAN.replace('count', 'rank'), 'Row 1: both "rank" and "rank" could be the rank column'],
    ['card,suit\nkill,spade', 'Row 1: the header has no "rank" column'],
    [CLEAN.replace('count', 'In the box'), 'Row 1: the column "In the box" holds numbers that could be counts'],
    ['card,suit,rank,each\nkill,spade,7,x3', 'the column "each" holds numbers'],
    [CLEAN.replace(',count', ''), 'Row 1: column 4 has no heading'],
    ['card,suit,rank,count,Include?\nkill,spade,7,2,no', 'the column "Include?" is not understood'],
    ['peach,heart\nkill,spade,7', 'Row 1: "peach,heart" looks like a card'],
    ['peach\nkill,spade,7', 'Row 1: "peach" looks like a card'],
    ['peach;heart;3\nkill,spade,7', 'Row 1: "peach;heart;3" looks like a card'],
    [`peach,,3\n${CLEAN}`, 'Row 1: "peach,3" looks like a card'],
    ['hello\nworld', 'No row names the columns'],
    ['card,suit,rank\n', 'lists no cards'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0), 'This is a workbook'],
  ])('refuses %j', (file, message) => {
    expect(() => names(file)).toThrow(message);
  });

  it('may hold 10,000 cards, but not pass the size limit', () => {
    expect(names(`card,suit,rank\n${'kill,spade,7\n'.repeat(10_000)}`)).toHaveLength(10_000);
    expect(() => names(new Uint8Array(MAX_DECK_BYTES + 1))).toThrow('16 MB');
    expect(() => names(','.repeat(16_384))).toThrow('Row 1: there are more than 16,384 columns');
    expect(() => names(CLEAN + '\n'.repeat(1_048_576))).toThrow('more than 1,048,576 rows');
  });

  it('reads back whatever is written', () => {
    const copy = fc.record({
      id: fc.constantFrom(...cards.map(({ id }) => id)),
      suit: fc.constantFrom('spade', 'heart', 'club', 'diamond'),
      rank: fc.integer({ min: 1, max: 13 }),
    });
    const property = fc.property(fc.array(copy, { minLength: 1 }), (deck) => {
      expect(names(stringifyDeck(deck)).sort()).toEqual(deck.map(cardName).sort());
    });
    fc.assert(property, { seed: 1 });
  });

  it('is either read or refused as bad input, whatever is spliced into it', () => {
    const property = fc.property(fc.nat(CLEAN.length), fc.uint8Array(), (at, bytes) => {
      try {
        names(Buffer.concat([Buffer.from(CLEAN.slice(0, at)), bytes, Buffer.from(CLEAN.slice(at))]));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
