// <pass-key> saves a passkey or signs in with one. Its parts say in data-when which states they are shown in,
// and the server draws it as "unable", which is right wherever this script does not run.
// It is an element, and this is a module, because it can arrive with a finale, any number of times.
{
  /** @typedef {"unable" | "ready" | "saved" | "already" | "cancelled" | "refused" | "unreachable"} PasskeyState */

  /** What the server has to say against a request. */
  class Refusal extends Error {}

  /**
   * @template Answer
   * @param {string} path
   * @param {URLSearchParams} body
   * @returns {Promise<Answer>}
   */
  const post = async (path, body) => {
    // As from htmx, so that a refusal comes as a notice and not as a page.
    const headers = { ...JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}"), "HX-Request": "true" };
    const reply = await fetch(path, { method: "POST", body, headers, signal: AbortSignal.timeout(10000) });
    if (reply.ok) return reply.json();
    if (reply.headers.has("HX-Refresh")) location.reload();
    if (!reply.headers.has("HX-Retarget")) throw new Error(reply.statusText); // a proxy's
    throw new Refusal(new DOMParser().parseFromString(await reply.text(), "text/html").body.textContent);
  };

  /**
   * The browser does not tell a prompt that was cancelled from one that it would not show.
   * @param {PublicKeyCredentialCreationOptionsJSON | PublicKeyCredentialRequestOptionsJSON} options
   * @returns {Promise<PublicKeyCredential | PasskeyState>}
   */
  const prompt = async (options) => {
    try {
      const credential = await ("user" in options
        ? navigator.credentials.create({ publicKey: PublicKeyCredential.parseCreationOptionsFromJSON(options) })
        : navigator.credentials.get({ publicKey: PublicKeyCredential.parseRequestOptionsFromJSON(options) }));
      return /** @type {PublicKeyCredential | null} */ (credential) ?? "cancelled";
    } catch (error) {
      return "user" in options && error instanceof DOMException && error.name === "InvalidStateError" ? "already" : "cancelled";
    }
  };

  customElements.define("pass-key", class extends HTMLElement {
    busy = false;

    connectedCallback() {
      if (this.dataset.origin !== location.origin || !window.PublicKeyCredential?.parseCreationOptionsFromJSON) return;
      this.show("ready");
      this.addEventListener("click", (event) => around(event, "[data-prompts]") && this.run());
    }

    /** @param {PasskeyState} state */
    show(state) {
      const focused = this.contains(document.activeElement);
      for (const part of this.querySelectorAll("[data-when]")) part.toggleAttribute("hidden", !part.matches(`[data-when~=${state}]`));
      const news = this.querySelector(`p[data-when=${state}]`);
      if (state === "ready" || !(news instanceof HTMLElement)) return;
      speak(news.textContent);
      if (focused && !this.querySelector("[data-prompts]")?.checkVisibility()) news.focus();
      this.scrollIntoView({ block: "nearest" });
    }

    async run() {
      if (this.busy) return;
      this.busy = true;
      try {
        this.show(await this.ceremony());
      } catch (error) {
        if (error instanceof Refusal) this.querySelector("p[data-when=refused]")?.replaceChildren(error.message);
        this.show(error instanceof Refusal ? "refused" : "unreachable");
      }
      this.busy = false;
    }

    /**
     * An unknown passkey is not signalled to the browser, which would delete it: the site may be on the wrong store for a day.
     * @returns {Promise<PasskeyState>}
     */
    async ceremony() {
      const { action = "", fields } = this.dataset;
      const body = new URLSearchParams(fields);
      const credential = await prompt(await post(action + "/options", body));
      if (typeof credential === "string") return credential;
      body.set("credential", JSON.stringify(credential.toJSON()));
      /** @type {{next: string}} */
      const { next } = await post(action, body);
      if (this.querySelector("[data-when=saved]")) return "saved";
      location.assign(next);
      return "ready";
    }
  });
}
