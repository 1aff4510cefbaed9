/** The large libraries, each a bundle of its own that puts one function here. */
interface Bundles {
  temml: (tex: string, into: HTMLElement, display: boolean) => void;
  mermaid: (source: string, dark: boolean) => Promise<{ svg: string; width: number; height: number }>;
}

declare global {
  var lecternBundles: Partial<Bundles> | undefined;
}

const loading = new Map<keyof Bundles, Promise<unknown>>();

/** Loads a bundle once, from the address in the `data-temml` or `data-mermaid` attribute of `<html>`. */
export async function load<Name extends keyof Bundles>(name: Name): Promise<Bundles[Name]> {
  if (!globalThis.lecternBundles?.[name] && !loading.has(name)) {
    const script = document.createElement("script");
    script.src = document.documentElement.dataset[name] ?? "";
    const settled = new Promise((resolve) => {
      script.onload = script.onerror = resolve;
    });
    loading.set(name, settled);
    document.head.append(script);
  }
  await loading.get(name);
  const bundle = globalThis.lecternBundles?.[name];
  if (!bundle) {
    loading.delete(name);
    throw new Error("Part of the page could not be loaded. Check the connection.");
  }
  return bundle as Bundles[Name];
}

/** Called by a bundle as it loads. */
export function provide<Name extends keyof Bundles>(name: Name, bundle: Bundles[Name]): void {
  globalThis.lecternBundles = { ...globalThis.lecternBundles, [name]: bundle };
}
