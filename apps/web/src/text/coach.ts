import { coachMessages } from '@peachgarden/ai/coach/messages';
import { addBuiltIn } from './words.js';

addBuiltIn(coachMessages);
