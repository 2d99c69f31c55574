// Runs one job at a time, off the page's thread.
import { load } from "wordcover";
import { XzReadableStream } from "xz-decompress";
import { DownloadError, faultOf, Jobs } from "./jobs.js";

/** @import { Diagnostic } from "wordcover" */

/**
 * The build packs the package's files with xz, which makes them a quarter smaller than gzip does, and asks nothing
 * of the server.
 * @param {string} name
 */
async function read(name) {
  postMessage({ downloading: true });
  try {
    const response = await fetch(`library/${name}.xz`);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    return await new Response(new XzReadableStream(response.body)).arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${name}: ${faultOf(error).message}`);
  } finally {
    postMessage({ downloading: false });
  }
}

async function start() {
  /** @type {Diagnostic[]} */
  const warnings = [];
  const library = await load({ read, onWarning: (warning) => warnings.push(warning) });
  return new Jobs(library, warnings, (news) => postMessage(news));
}

/** @type {Jobs | undefined} */
let jobs;

addEventListener("message", async ({ data: { job, request } }) => {
  try {
    jobs ??= await start();
    postMessage({ outcome: await jobs.run(job, request) });
  } catch (error) {
    postMessage({ outcome: { fault: faultOf(error), warnings: [] } });
  }
});
