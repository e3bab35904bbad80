export * from '@peachgarden/boards';
