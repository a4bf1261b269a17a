// The score sheet follows the turn, but stays as it has been scrolled or opened until the turn passes.
{
  let due = "";
  whenChanged(() => {
    const [sheet, box] = [byId("sheet"), document.querySelector("#sheet .due")];
    const now = box ? byId("status")?.textContent + " " + sheet?.querySelectorAll(".box").length : "";
    if (sheet && box && now !== due) {
      // Someone who only watches is left to read.
      if (byId("table")?.matches(".my-move")) sheet.querySelector("details[open]")?.removeAttribute("open");
      const mover = sheet.querySelector("li.current");
      if (sheet.matches(".paper") && box instanceof HTMLElement) sheet.scrollTo(box.offsetLeft + box.offsetWidth - sheet.clientWidth, sheet.scrollHeight);
      else if (mover instanceof HTMLElement && !sheet.querySelector("[open]")) sheet.scrollTo(0, mover.offsetTop + mover.offsetHeight - sheet.clientHeight);
    }
    due = now;
  });

  // A line opens at its latest entries, where a slip is most likely.
  document.addEventListener("toggle", (event) => {
    const line = around(event, "#sheet details");
    if (line?.hasAttribute("open")) byId("sheet")?.scrollTo(0, line.scrollHeight);
  }, true);
}
