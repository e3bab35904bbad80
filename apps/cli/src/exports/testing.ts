export * from '@peachgarden/engine/testing';
export * from '@peachgarden/cards/testing';
export * from '@peachgarden/authoring/testing';
