import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { download } from '../../client/files.js';
import { button } from '../../elements/base/controls.js';
import { href, ownServer } from '../../site/route.js';
import type { Words } from '../../text/words.js';
import { toFile } from '../drafts/draft-file.js';
import type { Draft } from '../drafts/draft-file.js';
import { MAX_LINK, toLink } from '../drafts/link.js';

/** Hands the person the file that `--plugin` and Import take. */
export function exportDraft(draft: Draft): void {
  // A browser adds an ending of its own to a file of a type that it knows.
  download(`${draft.name}.ts`, toFile(draft), 'application/octet-stream');
}

/** The address that holds a draft; empty if that would be too long. */
export async function addressOf(draft: Draft): Promise<string> {
  const address = `${ownServer()}${href('workshop')}/${await toLink(draft)}`;
  return address.length > MAX_LINK ? '' : address;
}

/** The two ways to send a draft. */
export function shareSheet(words: Words, draft: Draft, address: string): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const sheet = (currentTarget as Element).closest('.stack') as Element;
    sheet.querySelector('input')?.select();
    // A plain http address has no clipboard, and then the link is at least selected.
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    (sheet.querySelector('output') as HTMLOutputElement).value = words.say(
      copied ? 'workshop.copied' : 'workshop.copy-it',
    );
  };
  return html`<div class="stack">
    <p>${words.say(address ? 'workshop.share.about' : 'workshop.share.long')}</p>
    ${address && html`<label class="field"><span>${words.say('workshop.link')}</span><input readonly .value=${address} /></label>`}
    <div class="row">
      ${address && html`<button type="button" class="button primary" @click=${copy}>${words.say('workshop.copy')}</button>`}
      ${button(words.say('workshop.share.file'), () => exportDraft(draft), { icon: 'download' })}<output></output>
    </div>
  </div>`;
}

/** Shows someone else's draft, none of which has run, and asks whether it may. */
export function consentSheet(
  words: Words,
  { name, code, tests }: Draft,
  answer: (yes: boolean) => unknown,
): TemplateResult {
  return html`<div class="stack">
    <p>${words.say('workshop.consent.about', { name })}</p>
    <pre tabindex="0" role="region" aria-label=${words.say('workshop.code')}>${`${code}\n${tests}`}</pre>
    <div class="row">
      ${button(words.say('workshop.consent.no'), () => answer(false))}
      ${button(words.say('workshop.consent.yes'), () => answer(true), { look: 'primary' })}
    </div>
  </div>`;
}
