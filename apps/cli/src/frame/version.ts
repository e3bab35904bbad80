import manifest from '../../../../package.json' with { type: 'json' };

/** The version of the installed package. */
export const version: string = manifest.version;
