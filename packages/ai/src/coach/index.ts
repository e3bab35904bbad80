export { advise } from './advise.js';
export type { Advice, Suggestion, Suspicion } from './advise.js';
export { review } from './review.js';
export type { Mistake, Review } from './review.js';
