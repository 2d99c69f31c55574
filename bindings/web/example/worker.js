// Makes a level, off the page's thread. As a stored level, the page can play it without a dictionary.
import { load } from "wordcover";

self.onmessage = async ({ data: seed }) => {
  const wordcover = await load();
  self.postMessage(await wordcover.storeLevels([await wordcover.generate({ kind: "wheel", seed })]));
};
