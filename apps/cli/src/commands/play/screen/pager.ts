import type { Param } from '@peachgarden/engine';
import { clip, hang } from '../../../terminal/layout.js';
import type { Output } from '../../../terminal/output.js';
import type { Device } from './device.js';
import { ruled } from './frame.js';

/** Shows a long text on the whole screen, to scroll, until any other key is pressed. */
export async function page(device: Device, out: Output, title: Param, text: readonly string[], top = 0): Promise<void> {
  for (;;) {
    const { columns, rows } = device;
    const lines = text.flatMap((line) => hang(line, columns));
    const room = rows - 2;
    top = Math.max(0, Math.min(top, lines.length - room));
    const params = { first: top + 1, last: Math.min(lines.length, top + room), lines: lines.length };
    device.draw([
      ruled(out, out.colors.bold(out.text(title)), columns),
      ...Array.from({ length: room }, (_, row) => lines[top + row] ?? ''),
      out.colors.dim(clip(out.text({ key: 'play.keys.page', params }), columns)),
    ]);
    const steps = {
      redraw: 0,
      up: -1,
      down: 1,
      pageup: -room,
      left: -room,
      pagedown: room,
      right: room,
      home: -top,
      end: lines.length,
    };
    const step = (steps as Partial<Record<string, number>>)[await device.key()];
    if (step === undefined) return;
    top += step;
  }
}
