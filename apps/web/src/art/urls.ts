import type { CardInfo, PlayerInfo } from '@peachgarden/live/library';
import { drawCard, drawPlayer } from './draw.js';

const urls = new Map<string, string>();

/** The picture of a card or a player as a `data:` URL. Each is drawn once. */
export function faceUrl(type: string, id: string, info?: CardInfo | PlayerInfo): string {
  const key = JSON.stringify([type, id, info]);
  const draw = type === 'card' ? drawCard : drawPlayer;
  const url = urls.get(key) ?? `data:image/svg+xml,${encodeURIComponent(draw(id, info))}`;
  urls.set(key, url);
  return url;
}
