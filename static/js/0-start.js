// The files of this folder are served as one script, after htmx, in the order of
// their names. They hold no rule of the game: they show what the server sent.

document.documentElement.classList.add("scripted");

// A form that comes back refused opens at the field in question, and one that was saved where it says so.
addEventListener("load", () => {
  const place = /** @type {HTMLElement | null} */ (document.querySelector("[aria-invalid], .saved"));
  place?.focus();
  place?.scrollIntoView({ block: "center" });
});

/** @param {string} id */
function byId(id) {
  return document.getElementById(id);
}

/**
 * One request, as far as it is used here.
 * @typedef {object} HtmxContext
 * @property {Element} sourceElement
 * @property {Event} [sourceEvent]
 * @property {{action: string, method: string, body: FormData, headers: Record<string, string>}} request
 * @property {{status: number, headers: Headers}} [response]
 * @property {string} [text] of the response
 */

/**
 * The part of htmx's events that is used here.
 * @typedef {object} HtmxDetail
 * @property {HtmxContext} ctx
 * @property {{target: Element, fragment: DocumentFragment, swapSpec: {style: string}}[]} tasks
 * @property {{abortController: {abort(): void}}} connection
 */

/**
 * @param {string} name
 * @param {(detail: HtmxDetail, event: Event) => void} handle may cancel the event
 */
function onHtmx(name, handle) {
  document.addEventListener("htmx:" + name, (event) => handle(/** @type {CustomEvent<HtmxDetail>} */ (event).detail, event));
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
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
