// The files of this folder are served as one script, after htmx, in the order of
// their names. They hold no rule of the game: they show what the server sent.

document.documentElement.classList.add("scripted");

// A form that comes back refused opens at the field in question.
/** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid]"))?.focus();

/** @param {string} id */
function byId(id) {
  return document.getElementById(id);
}

/**
 * The part of htmx's events that is used here.
 * @typedef {object} HtmxDetail
 * @property {{sourceElement: Element, response?: {status: number}}} ctx
 * @property {{target: Element, fragment: DocumentFragment}[]} tasks
 * @property {{reader?: {cancel(): Promise<void>}}} connection
 * @property {Error} [error]
 */

/**
 * @param {string} name
 * @param {(detail: HtmxDetail) => void} handle
 */
function onHtmx(name, handle) {
  document.addEventListener("htmx:" + name, (event) => handle(/** @type {CustomEvent<HtmxDetail>} */ (event).detail));
}

/**
 * Runs now, and again whenever htmx has changed the page.
 * @param {() => void} update
 */
function whenChanged(update) {
  update();
  onHtmx("after:settle", update);
}

/** @param {string} text */
function speak(text) {
  const region = byId("speech");
  if (region) region.textContent = text;
}
