/** The command as this call was typed, so that what is suggested next can be typed the same way. */
export function invocation(): string {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  if (script === 'start' && name === 'peachgarden') return 'npm start --';
  return script === 'npx' ? 'npx peachgarden' : 'peachgarden';
}
