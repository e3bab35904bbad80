const CHOICES = {
  lang: ['en', 'zh-CN'],
  theme: ['light', 'dark'],
  speed: ['slow', 'normal', 'fast', 'instant'],
  sound: ['on', 'off'],
  sort: ['kind', 'suit'],
  passOwn: ['on', 'off'],
  acceptFree: ['on', 'off'],
} as const;

type Name = keyof typeof CHOICES;

/** The choices of this visit, which hold even where storage fails. */
const chosen = new Map<Name, string>();

/** What the visitor chose last time, if it was kept and is still one of the choices. */
export function preference<Key extends Name>(name: Key): (typeof CHOICES)[Key][number] | undefined {
  try {
    const kept = chosen.get(name) ?? localStorage.getItem(`peachgarden.${name}`);
    return (CHOICES[name] as readonly (typeof CHOICES)[Key][number][]).find((choice) => choice === kept);
  } catch {
    return undefined;
  }
}

/** Whether this browser has any places in rooms, or any results. Home asks before it loads the code that lists them. */
export function isKept(name: 'rooms' | 'results'): boolean {
  try {
    return `peachgarden.${name}` in localStorage;
  } catch {
    return false;
  }
}

/** Keeps a choice for the next visit. */
export function prefer(name: Name, value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`peachgarden.${name}`, value);
  } catch {
    // It still holds for this visit, and the game itself says when storage is failing.
  }
}
