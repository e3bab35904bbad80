import { InputError, PluginError, Translator } from '@peachgarden/engine';
import type { Message, Param } from '@peachgarden/engine';
import type { Output } from '../terminal/output.js';

/** The exit code of a call that was right but did not succeed. */
export const FAILED = 1;

/** The exit code of a wrong call. */
export const MISUSED = 2;

/** The call was right, but it could not be carried out. Its key is looked up in the command's own messages. */
export class Failure extends InputError {}

const SYSTEM_CAUSES = ['ENOENT', 'EACCES', 'EPERM', 'EISDIR', 'ENOTDIR', 'ENOSPC', 'EROFS', 'EFBIG'];

/** Makes a command that goes on after a failure exit with 1 all the same. */
export function failInTheEnd(): void {
  process.exitCode ||= FAILED;
}

/** Why the system refused, in words. */
export function systemCause(error: unknown): Param {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES.includes(code) ? { key: `system.${code}` } : message;
}

/** What to tell a person about a fault in a plugin. */
export function pluginFault({ plugin, message, cause }: PluginError): Message {
  const translatable = cause instanceof InputError && cause.detail.key.startsWith('error.game.');
  return { key: 'cli.error.plugin', params: { plugin, reason: translatable ? cause.detail : message } };
}

/** The cause of an error, in words. */
export function describe(error: unknown, { translator }: Output): Param {
  if (error instanceof PluginError) return pluginFault(error);
  if (error instanceof InputError) {
    const own = new Translator(translator.locale, error.catalog);
    return translator.has(error.detail.key) ? error.detail : own.text(error.detail);
  }
  return { key: 'cli.error.unexpected', params: { reason: error instanceof Error ? error.message : String(error) } };
}

/** Prints one line that names the cause, and gives the exit code. */
export function report(error: unknown, err: Output): number {
  err.write(`${err.colors.red('peachgarden:')} ${err.text(describe(error, err))}\n`);
  if (process.env.PEACHGARDEN_DEBUG) err.paragraphs(process.getBuiltinModule('node:util').inspect(error));
  return error instanceof InputError && !(error instanceof Failure) ? MISUSED : FAILED;
}
