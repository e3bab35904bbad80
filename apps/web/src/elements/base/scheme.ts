// Loaded only by browsers that lack `light-dark()`. There the built styles mix each pair of colours by `--pg-dark`.

const system = matchMedia('(prefers-color-scheme: dark)');
const followers = new Set<HTMLElement>();

function refresh(): void {
  const meta = document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '';
  for (const element of followers) {
    if (!element.isConnected) followers.delete(element);
    const scheme = getComputedStyle(element).colorScheme.replace('normal', meta);
    const share = scheme.includes('dark') && (system.matches || !scheme.includes('light')) ? '100%' : '0%';
    if (element.style.getPropertyValue('--pg-dark') !== share) element.style.setProperty('--pg-dark', share);
  }
}

const observer = new MutationObserver(refresh);
system.addEventListener('change', refresh);

/** Keeps an element's colours to its `color-scheme`, which an attribute of any element around it may change. */
export function followScheme(element: HTMLElement): void {
  followers.add(element);
  for (let node: Node | null = element; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    observer.observe(node, { attributes: true });
  }
  refresh();
}
