// Reads what draw/src/output/html_output.cpp has put in a page.

/**
 * The sentences of the language that the element is in.
 * @param {Element} element
 * @returns {Playable["sentences"]}
 */
export function sentencesFor(element) {
  const language = element.closest("[lang]")?.getAttribute("lang") ?? "en";
  const sources = [...element.ownerDocument.querySelectorAll("script.sentences")];
  const source = sources.find((script) => script.getAttribute("lang") === language);
  return { language, messages: JSON.parse(source?.textContent ?? "{}") };
}

/**
 * Undefined if the puzzle is only drawn.
 * @param {Element} article
 * @returns {Playable | undefined}
 */
export function readArticle(article) {
  const data = article.querySelector("script");
  return data ? { puzzle: JSON.parse(data.text), sentences: sentencesFor(article) } : undefined;
}

/**
 * The playable puzzles of a page that the library made. It need not be shown: `DOMParser` will do.
 * @param {Document} page
 * @returns {Playable[]}
 */
export function readPage(page) {
  return [...page.querySelectorAll("article")].flatMap((article) => readArticle(article) ?? []);
}
