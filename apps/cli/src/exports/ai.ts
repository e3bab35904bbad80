export * from '@peachgarden/ai';
export * from '@peachgarden/ai/coach';
export { train } from '@peachgarden/ai/training';
export type { TrainingConfig } from '@peachgarden/ai/training';
