// A link holds its puzzle after the #, which browsers do not send: play/VERSION/SPEC. In version 1, SPEC is the
// .puzzle file, deflated with zlib's checksum, in base64url.

const VERSION = "1";
/** A few kilobytes of link could unpack to many megabytes. */
const MOST_BYTES = 2 ** 19;

/** Its message is a key of the catalogue. */
export class LinkError extends Error {}

/** @param {string} text */
export async function fragmentFor(text) {
  const spec = new Blob([text]);
  if (spec.size > MOST_BYTES) throw new LinkError("link.too-large");
  const packed = await new Response(
    spec.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `#play/${VERSION}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string[]} path what follows "play" */
export async function textOfLink([version = "", spec = ""]) {
  if (version !== VERSION)
    throw new LinkError(Number(version) > Number(VERSION) ? "link.newer" : "link.damaged");
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(spec.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    return await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited),
    ).text();
  } catch {
    throw new LinkError(size > MOST_BYTES ? "link.too-large" : "link.damaged");
  }
}
