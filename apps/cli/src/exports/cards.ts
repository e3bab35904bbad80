export * from '@peachgarden/cards';
