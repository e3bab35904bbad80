// The three functions of `reflect-metadata` that tsyringe calls. The built-in packs call no other, so the build gives
// their worker this in its place. The worker for other people's packs has the whole library.
const stores = new WeakMap<object, Map<unknown, unknown>>();

const getOwnMetadata = (key: unknown, target: object): unknown => stores.get(target)?.get(key);

function getMetadata(key: unknown, target: object | null): unknown {
  return target ? (getOwnMetadata(key, target) ?? getMetadata(key, Reflect.getPrototypeOf(target))) : undefined;
}

function defineMetadata(key: unknown, value: unknown, target: object): void {
  stores.set(target, new Map(stores.get(target)).set(key, value));
}

Object.assign(Reflect, { defineMetadata, getMetadata, getOwnMetadata });
