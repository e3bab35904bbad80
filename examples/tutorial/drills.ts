import { definePack } from 'peachgarden';

export default definePack({
  id: 'drills',
  version: '1.0.0',
  lessons: [
    {
      version: 1,
      id: 'duelling',
      text: { en: { name: 'Duelling', goal: 'Now finish him.', hint: 'You have a Kill left.' } },
      layout: { game: 'duel', A: { hand: 'duel kill kill' }, B: { hp: 2, hand: 'kill' } },
      steps: [
        { say: { en: 'You have more Kills than he has. Duel him.' }, move: 'A: duel B' },
        { move: 'B: kill' },
        { say: { en: 'Your turn to answer.' }, move: 'A: kill', retry: { en: 'Whoever stops first is hurt.' } },
      ],
    },
  ],
});
