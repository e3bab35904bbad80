import { cli, expect, test } from './fixtures.js';
import { button, cell, download, focusHeld, log, mark, open, pressByKeyboard, score, settled } from './playing.js';

const FIRST_WINS = ['a1', 'a2', 'b1', 'b2', 'c1'];
const TIE = ['a1', 'b1', 'c1', 'b2', 'a2', 'c2', 'b3', 'a3', 'c3'];

test('home lists every registered game, and one click starts each', async ({ page }) => {
  const { games } = JSON.parse(cli('list', 'games', '--json')) as { games: { id: string }[] };
  await page.goto('');
  await expect(page.locator('.tile')).toHaveCount(games.length);
  await expect(page.locator('[data-game=connect-four] pg-board [part=cell]')).toHaveCount(42);
  for (const { id } of games) {
    await page.locator(`[data-game=${id}] .primary`).click();
    expect(await settled(page)).toBe('person');
    await expect(page).toHaveURL(new RegExp(`game=${id}&opponents=human,.*&seed=\\d+`));
    await page.goBack();
  }
  await expect(page.getByRole('heading', { name: 'Carry on' })).toBeVisible();
});

test('a series by mouse: rules, result, winning line, score, Next, About and Quit', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await mark(page, 'a1');
  await cell(page, 'a1').click({ force: true });
  await button(page, 'Next').click({ force: true });
  await mark(page, ...FIRST_WINS.slice(1));
  await expect(log(page)).toHaveCount(6);
  await expect(page.locator('.result p')).toHaveText('X wins');
  await expect(page.getByRole('status')).toContainText('X wins.');
  await expect(page.getByRole('button', { name: /in the winning line/ })).toHaveCount(3);
  await expect(page.locator('pg-scoreboard dt')).toHaveText(['X wins', 'O wins', 'Ties']);
  await expect(score(page)).toHaveText(['1', '0', '0']);

  await button(page, 'Next').click();
  await expect(page.locator('.status')).toHaveText('O to move');
  await mark(page, ...TIE);
  await expect(score(page)).toHaveText(['1', '0', '1']);

  await button(page, 'About').click();
  await expect(page.locator('pg-dialog')).toContainText('How to play');
  await page.keyboard.press('Escape');
  await button(page, 'Quit').click();
  await expect(page.locator('pg-dialog dd')).toHaveText(['1', '0', '1']);
  const { path, record } = await download(page, 'Download round 1');
  expect(record.choices.flatMap(({ picks }) => picks)).toEqual(FIRST_WINS);
  expect(JSON.parse(cli('replay', path, '--json'))).toMatchObject({ verified: true });
  await button(page, 'End the series').click();
  await expect(page.locator('.ended dd')).toHaveText(['1', '0', '1']);
  await expect(page.locator('.tile').first()).toBeVisible();
  await expect(page.locator('.save')).toHaveCount(0);
});

test('the loser starts, if that is chosen', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await page.getByText('Seats and pace').click();
  await page.getByLabel('Who starts').selectOption('loser');
  await expect(page).toHaveURL(/starter=loser/);
  await mark(page, 'c3', ...FIRST_WINS);
  await expect(score(page)).toHaveText(['0', '1', '0']);
  await button(page, 'Next').click();
  await expect(page.getByText('Round 2')).toBeVisible();
  await expect(page.locator('.status')).toHaveText('X to move');
});

test('every opponent has a button that plays one move for whichever side is to move', async ({ page }) => {
  const { opponents } = JSON.parse(cli('list', 'opponents', '--json')) as { opponents: unknown[] };
  await open(page, 'game=connect-four&opponents=human&seed=1');
  const buttons = page.locator('.opponents button');
  await expect(buttons).toHaveCount(opponents.length);
  for (const [index, each] of (await buttons.all()).entries()) {
    if (index === 6) await button(page, 'Undo').click();
    await settled(page);
    const moves = await log(page).count();
    await each.click();
    await settled(page);
    await expect(log(page).nth(moves)).toContainText(moves % 2 ? 'Yellow plays' : 'Red plays');
    await expect(log(page).filter({ hasText: 'plays' })).toHaveCount(moves + 1);
  }
});

test('an opponent’s button, pushed while a bot thinks, does not play the person’s move', async ({ page }) => {
  await open(page, 'game=connect-four&opponents=human,mcts:iterations=5000000&seed=1');
  await page.locator('[part=cell]').first().click();
  await expect(page.locator('.status')).toContainText('is thinking');
  await button(page, 'Random').click();
  expect(await settled(page)).toBe('person');
  await expect(log(page)).toHaveText([/^Red plays/, /^Yellow plays/]);
});

test('a side can be handed to an opponent for good, and undo returns to the person’s last move', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await page.getByText('Seats and pace').click();
  await page.getByLabel('O', { exact: true }).selectOption('minimax');
  await expect(page).toHaveURL(/opponents=human,minimax/);
  await mark(page, 'a1');
  await expect(cell(page, 'b2')).toHaveAccessibleName('b2, O');
  await button(page, 'Undo').click();
  await expect(log(page)).toHaveCount(0);
  await expect(page.locator('.status')).toHaveText('Your move, X');
});

test('undo takes a win off the scoreboard, and the hint finds it again', async ({ page }) => {
  await open(page, 'game=tic-tac-toe');
  await mark(page, ...FIRST_WINS);
  await button(page, 'Undo').click();
  await expect(score(page)).toHaveText(['0', '0', '0']);
  await button(page, 'Hint').click();
  await expect(page.locator('.advice li').first()).toHaveText(/c1\s+Wins with best play\s+It wins at once\./);
  await expect(page.locator('.hinted')).toHaveAccessibleName('c1, empty');
});

for (const game of ['tic-tac-toe', 'connect-four']) {
  test(`a whole game of ${game} by keyboard alone`, async ({ page }) => {
    await page.goto('');
    await pressByKeyboard(page, page.locator(`[data-game=${game}] .primary`));
    await settled(page);
    await focusHeld(page);
    await pressByKeyboard(page, page.locator('[part=cell][tabindex="0"]'));
    const width = game === 'connect-four' ? 7 : 3;
    let at = 0;
    while ((await settled(page)) !== 'over') {
      const free = await page
        .locator('[part=cell]')
        .evaluateAll((cells) => cells.findIndex((each) => each.ariaDisabled === 'false'));
      for (; Math.floor(at / width) < Math.floor(free / width); at += width) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Home');
      for (at -= at % width; at < free; at++) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Space');
    }
    await pressByKeyboard(page, button(page, 'Play again'));
    await expect(page.getByText('Round 2')).toBeVisible();
    await focusHeld(page);
  });
}

test('a whole game of connect four by mouse', async ({ page }) => {
  await open(page, 'game=connect-four&opponents=human');
  for (const column of [0, 1, 0, 1, 0, 1, 0]) {
    await page.locator('[part=cell]').nth(column).click();
    await settled(page);
  }
  await expect(page.getByRole('button', { name: /Red, in the winning line/ })).toHaveCount(4);
});

test.describe('watching', () => {
  test.use({ speed: 'slow' });

  test('bots play each other, with pause, step and a speed control', async ({ page }) => {
    await open(page, 'game=connect-four&opponents=random&seed=2');
    await button(page, 'Pause').click();
    await expect(page.locator('.status')).toHaveText('Paused');
    await page.waitForTimeout(1500);
    const moves = await log(page).count();
    await page.waitForTimeout(1500);
    await expect(log(page)).toHaveCount(moves);
    await button(page, 'Step').click();
    await expect(log(page)).toHaveCount(moves + 1);
    await button(page, 'Random').click();
    await expect(log(page)).toHaveCount(moves + 2);
    await page.getByText('Seats and pace').click();
    await page.getByLabel('Speed of bots').selectOption('instant');
    await button(page, 'Resume').click();
    expect(await settled(page)).toBe('over');
  });
});
