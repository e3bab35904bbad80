/** The URLs of ready-drawn pictures, by `card-ID` or `player-ID`. The site's build draws them, and fills this in. */
export const firstFaces: Readonly<Record<string, string>> = {};
