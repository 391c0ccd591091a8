// Fetches and compiles WebAssembly, once for each address.

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiled = new Map();

/** @param {URL} url */
export function moduleAt(url) {
  const loading = compiled.get(url.href) ?? compile(url);
  compiled.set(url.href, loading);
  loading.catch(() => compiled.delete(url.href));
  return loading;
}

/** @param {URL} url */
async function compile(url) {
  if (url.protocol === "file:") {
    // Asked for in this way, Node's module does not trouble a bundler.
    return WebAssembly.compile(process.getBuiltinModule("node:fs").readFileSync(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
