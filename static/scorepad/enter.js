// Enter and Bust put an entry into the queue. If the server answers within a moment, the page shows only that answer.
if (thisGame) {
  const patience = 1000;

  let typedBefore = "";
  let answered = () => {};
  let timer = 0;
  const stopExpecting = () => {
    const entry = entries.find(justEntered);
    justEntered = "";
    clearTimeout(timer);
    answered();
    queueChanged();
    if (!entry || entry.refused) return;
    speak([byId("need")?.textContent, byId("status")?.textContent].join(". "));
    feedback(pointsOf(entry.typed) === 0 ? "bust" : "bank", true);
  };
  addEventListener("queued", () => {
    const entry = entries.find(justEntered);
    if (justEntered && (!entry || entry.refused || stalled !== undefined || queueOf(thisGame).length > 1)) stopExpecting();
  });

  handBack = (entry) => {
    if (entry.key !== justEntered) return false;
    entries.remove(entry);
    setDraft(typedBefore);
    return true;
  };

  document.addEventListener("input", () => justEntered && stopExpecting());

  document.addEventListener("submit", (event) => {
    const [button, next] = [event.submitter?.id, padFooting()];
    if (button !== "enter" && button !== "bust") return;
    event.preventDefault();
    if (waitingHere()[0]?.refused) return byId("show-waiting")?.click();
    if (!next?.at.held.includes(next.at.round[0])) return;
    typedBefore = padField()?.value ?? "";
    const typed = button === "bust" ? "0" : typedBefore.trim().slice(0, 40);
    if (!typed) return byId("notice")?.replaceChildren(...saying("empty").children);
    clearNotice();
    if (holdBackRepeat(typed)) return;
    justEntered = enqueue(next.at.round[0], typed, next).key;
    answered = awaitAnswer();
    timer = setTimeout(stopExpecting, patience);
    setDraft("");
    queueChanged();
  });

  document.addEventListener("click", (event) => {
    const last = around(event, "#take-back") && waitingHere().pop();
    if (!last) return;
    // Those after it have been taken back too, and lead to the same place.
    for (const entry of queueOf(thisGame)) if (entry.place >= last.place) entries.put({ ...entry, at: last.at, withdrawn: true });
    queueChanged();
    speak(byId("status")?.textContent ?? "");
    if (!byId("take-back")) byId("enter")?.focus();
  });
}
