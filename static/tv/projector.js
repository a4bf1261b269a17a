// A tournament's projector. The server chooses the scene and its page: this fetches them, counts down, and rings.
{
  const projector = document.getElementById("projector");
  const banner = document.getElementById("offline");
  const fill = document.getElementById("fill-screen");
  const [between, afterFailure, patience] = [300, 2000, 25000];

  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {string | undefined} the last round whose bell has been rung */
  let rung;
  let zeroAt = 0;
  let failed = false;

  const show = () => /** @type {HTMLElement} */ (document.getElementById("show"));

  // A browser that has not been touched may refuse. It must not then ring at some later touch.
  const ring = async () => {
    const out = (audio = audio || new AudioContext());
    const asked = performance.now();
    await out.resume();
    if (performance.now() - asked > 2000) return;
    for (let stroke = 0; stroke < 5; stroke++) {
      [1, 2, 2.4, 3, 4.2].forEach((overtone, i) => {
        const start = out.currentTime + stroke * 0.8;
        const tone = new OscillatorNode(out, { frequency: 660 * overtone });
        const volume = new GainNode(out, { gain: 0 });
        volume.gain.setValueAtTime(0.35 / (i + 1), start).exponentialRampToValueAtTime(0.001, start + 2.5);
        tone.connect(volume).connect(out.destination);
        tone.start(start);
        tone.stop(start + 2.5);
      });
    }
  };

  const ringOnce = () => {
    if (!show().classList.contains("ringing") || rung === show().dataset.round) return;
    rung = show().dataset.round;
    ring();
  };

  // It goes by what the server said was left, so this device's own clock need not be right.
  const tick = () => {
    const countdown = document.getElementById("countdown");
    if (!countdown) return;
    const seconds = Math.max(0, Math.ceil((zeroAt - performance.now()) / 1000));
    countdown.textContent = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    countdown.classList.toggle("urgent", seconds <= 60);
    const bell = document.getElementById("at-zero");
    if (seconds > 0 || !bell) return;
    show().className = "show bell ringing";
    show().dataset.mark = "";
    show().innerHTML = bell.innerHTML;
    ringOnce();
  };

  /** @param {HTMLElement} frame */
  const draw = (frame) => {
    const left = Number(frame.querySelector("#countdown")?.getAttribute("data-left") ?? 0);
    zeroAt = performance.now() + left;
    if (left > afterFailure) rung = undefined; // the bell may have been put off while the network was down
    if (frame.dataset.mark !== show().dataset.mark) show().replaceWith(frame);
    show().dataset.next = frame.dataset.next;
    tick();
    ringOnce();
  };

  /** @param {Document} page */
  const release = (page) => [...page.querySelectorAll("link[rel=stylesheet], script")].map((file) => file.outerHTML).join();

  // The server holds its answer until there is something else to show. It may have refused for want of room to, so a second try asks it not to.
  const fetchNext = async () => {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), patience);
    const answer = await fetch(show().dataset.next + (failed ? "" : "&shown=" + show().dataset.mark), {
      signal: giveUp.signal,
      headers: { "Page-Language": document.documentElement.lang },
    });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const next = page.getElementById("show");
    const deleted = answer.status === 404 && answer.headers.has("Content-Language"); // a proxy's own has none
    if (deleted || (next && release(page) !== release(document))) location.reload();
    if (!next) throw new Error("not the projector's page");
    draw(next);
  };

  const follow = async () => {
    failed = await fetchNext().then(() => false, () => true);
    if (banner) banner.hidden = !failed;
    setTimeout(follow, failed ? afterFailure : between);
  };

  if (projector && fill) {
    draw(show());
    setInterval(tick, 200);
    follow();
    fill.hidden = !document.fullscreenEnabled;
    fill.onclick = () => document.documentElement.requestFullscreen();
    document.onfullscreenchange = () => (fill.hidden = document.fullscreenElement !== null);
  }
}
