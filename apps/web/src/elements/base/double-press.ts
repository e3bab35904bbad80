// The second half of a double tap, or a repeated key, was aimed at what the first half has just taken away. Only that is
// ignored: a press anywhere else, or after any other key, counts at once.
import { focusChosen, leadFocus } from './focus.js';

/** Presses closer than this are one double press, and a thing is new for as long. It is the usual double-click time. */
const DOUBLE_MS = 500;
/** How many pixels apart the two halves of a double press may land. Neighbouring controls are 44 apart. */
const REACH = { mouse: 16, finger: 32 };

interface Point {
  readonly x: number;
  readonly y: number;
  readonly reach: number;
}

interface Appearance {
  /** A further step of the same choice, which a quick player takes with the same key. Only a held key is ignored. */
  readonly step?: boolean;
  /** The modal dialog that shows it. */
  readonly modal?: HTMLDialogElement;
}

const shown = new WeakMap<EventTarget, { readonly at: number; readonly step: boolean }>();
/** The latest press, by its key or its place. */
let last: { readonly at: number; readonly key?: string; readonly point?: Point } = { at: -Infinity };
/** When a press last counted. What has appeared since then is new to the next. */
let counted = 0;
let keyIgnored = false;
let finger = false;
let dialog: HTMLDialogElement | undefined;
let cover: { readonly element: HTMLElement; readonly since: number; timer?: ReturnType<typeof setTimeout> } | undefined;

/** Whether an event is aimed at something that has appeared since the last press that counted. */
function aimedAtNew(event: Event, isNew: (age: number, step: boolean) => boolean): boolean {
  return event.composedPath().some((target) => {
    const { at = -Infinity, step = false } = shown.get(target) ?? {};
    return at >= counted && isNew(event.timeStamp - at, step);
  });
}

function uncover(): void {
  clearTimeout(cover?.timer);
  cover?.element.remove();
  cover = undefined;
}

function keepCovered(): void {
  if (!cover) return;
  clearTimeout(cover.timer);
  cover.timer = setTimeout(uncover, Math.min(last.at, cover.since) + DOUBLE_MS + 1 - performance.now());
}

/**
 * Lays a clear patch where a press would be ignored. It keeps that press from focusing or opening anything, and a
 * program that waits until a control can be pressed waits for the patch to go, and so loses no click.
 */
function coverUp(region: Element, { x, y, reach }: Point): void {
  const element = cover?.element ?? document.createElement('div');
  element.inert = true;
  const beneath = (region.getRootNode() as Partial<Document>).elementFromPoint?.(x, y);
  element.inert = false;
  if (!beneath || !region.contains(beneath)) return;
  uncover();
  element.style.cssText = `all:initial;position:fixed;z-index:2147483647;left:${x - reach - 1}px;top:${y - reach - 1}px;padding:${reach + 1}px;cursor:pointer;touch-action:manipulation;-webkit-tap-highlight-color:transparent`;
  (dialog?.open && dialog.isConnected ? dialog : document.body).append(element);
  cover = { element, since: performance.now() };
  keepCovered();
}

function onKey(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: at } = event;
  const again = key === last.key && at - last.at < DOUBLE_MS && !focusChosen();
  leadFocus();
  keyIgnored = aimedAtNew(event, (age, step) => repeat || (again && !step && age < DOUBLE_MS));
  last = { at, key };
  uncover();
  if (!keyIgnored) counted = performance.now();
}

function repeats(event: MouseEvent): boolean {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const { point } = last;
  const near = point && Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) <= point.reach;
  const covered = cover !== undefined && event.composedPath().includes(cover.element);
  return covered || Boolean(near && at - last.at < DOUBLE_MS && aimedAtNew(event, (age) => age < DOUBLE_MS));
}

/** A press that will be ignored must not move focus either, even if the page was too busy to lay a patch in time. */
function onMouseDown(event: MouseEvent): void {
  if (repeats(event)) event.preventDefault();
}

function isEcho(event: MouseEvent): boolean {
  const { clientX: x, clientY: y, timeStamp: at } = event;
  const { point } = last;
  if (repeats(event)) {
    last = { at, point };
    keepCovered();
    return true;
  }
  last = { at, point: { x, y, reach: finger ? REACH.finger : REACH.mouse } };
  counted = performance.now();
  uncover();
  return false;
}

function onClick(event: MouseEvent): void {
  // A click that a key made has no count.
  if (!event.isTrusted || !(event.detail ? isEcho(event) : keyIgnored)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointer({ pointerType }: PointerEvent): void {
  finger = pointerType !== 'mouse';
}

function onKeyUp(): void {
  const released = last;
  // Space clicks as it is released.
  setTimeout(() => (keyIgnored &&= last !== released));
}

/** Starts noting presses. Every element calls it, and it listens once. */
export function watchPresses(): void {
  addEventListener('pointerdown', onPointer, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKeyUp, true);
}

/** Says that what a part of the page offers has just changed, so that no double tap or repeated key acts on it. */
export function appeared(region: Element | null, { step = false, modal }: Appearance = {}): void {
  if (!region) return;
  const at = performance.now();
  const before = shown.get(region);
  shown.set(region, { at, step: step && !(before && before.at >= counted && !before.step) });
  dialog = modal ?? dialog;
  leadFocus();
  if (last.point && at - last.at < DOUBLE_MS) coverUp(region, last.point);
}
