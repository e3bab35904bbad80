import { css } from 'lit';

/** The list of lessons, and the coach's place in the shared frame. */
export const learnStyles = css`
  .frame.list {
    grid-template: 'bar' auto 'stage' 1fr / minmax(0, 1fr);
  }
  .list .bar {
    flex-direction: row;
  }
  .list .heading {
    width: auto;
    padding: 0 6px;
    clip-path: none;
  }
  .course {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 440px));
    gap: 28px;
    justify-content: center;
    padding: 8px 12px 32px;
  }
  .course .stack {
    gap: 8px;
  }
  .course h2 {
    font-size: 24px;
  }
  .course small {
    font-size: 14px;
    font-weight: 400;
  }
  .course ol {
    display: grid;
    gap: 6px;
  }
  .course li .button {
    display: flex;
    gap: 12px;
    min-height: 52px;
  }
  .course .next {
    border: 2px solid var(--seal);
  }
  .number {
    min-width: 1.2em;
    color: var(--muted);
  }
  .name {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .won {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--jade);
  }
  .start {
    padding: 8px 12px;
    border-radius: 6px;
    background: var(--seal);
    color: var(--on-seal);
  }

  .frame.lesson {
    grid-template: 'bar' auto 'coach' auto 'stage' minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* It has room for three lines, so that the table stays put as the words change. */
  .coach {
    grid-area: coach;
    display: flex;
    flex-direction: column;
    min-height: 62px;
    max-height: 20cqh;
    margin: 0 6px 2px;
    padding: 2px 10px;
    overflow: auto;
    border-left: 4px solid var(--jade);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 14px;
    line-height: 1.25;
  }
  /* These centre the words, and let long ones scroll from their start. */
  .coach::before,
  .coach::after {
    margin: auto;
    content: '';
  }
  .coach:has(.slip) {
    border-color: var(--gold);
  }
  .coach .open {
    font-size: 12.5px;
  }
  .onward {
    display: flex;
    justify-content: center;
  }
  .onward .button {
    min-width: 180px;
  }
  .frame.lesson .panel {
    display: none;
  }

  @container (min-height: 700px) {
    .coach {
      min-height: 84px;
      font-size: 16px;
    }
  }

  @container (min-width: 560px) and (max-height: 520px) {
    .frame.lesson {
      grid-template: 'bar stage coach' 100% / 48px minmax(0, 1fr) clamp(130px, 20cqw, 200px);
    }
    .coach {
      gap: 8px;
      max-height: none;
      margin: 6px;
    }
  }

  @container (min-width: 900px) and (min-height: 521px) {
    .frame.lesson {
      grid-template:
        'bar panel' auto 'coach panel' auto 'stage panel' minmax(0, 1fr) /
        minmax(0, 1fr) clamp(280px, 24cqw, 350px);
    }
    .coach {
      min-height: 84px;
      margin: 0 16px 6px;
      padding: 2px 16px;
      font-size: 19px;
    }
    .coach .open {
      font-size: 16px;
    }
    .frame.lesson .panel {
      display: flex;
    }
  }
`;
