// The service worker: it keeps a copy of the whole site. A new build takes over once every tab of the old one is
// closed, so a page never mixes the files of two.

const scope = /** @type {ServiceWorkerGlobalScope & { BUILD: { hash: string, files: string[] } }} */ (
  /** @type {unknown} */ (self)
);
/** Copies of the site in other folders of the host share its caches. */
const prefix = `wordcover-site ${scope.registration.scope} `;
const current = prefix + scope.BUILD.hash;

async function keepAll() {
  const cache = await caches.open(current);
  await cache.addAll(scope.BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== current) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isFront = new URL(request.url).pathname === new URL(scope.registration.scope).pathname;
  const kept = await caches.match(isFront ? "index.html" : request, {
    cacheName: current,
    ignoreSearch: true,
    ignoreVary: true,
  });
  // Some hosts redirect index.html to its folder, and a browser refuses such a response for a page.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

scope.addEventListener("install", (event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
