export * from '@peachgarden/engine/public';
