// Takes an entrant back to the standings once their table has ended: see Return in views/finale/tournament.templ.
{
  let sawPlay = false;
  let opened = false;
  let going = false;

  whenChanged(() => {
    const link = document.querySelector("[data-returns-after]");
    if (link instanceof HTMLAnchorElement) {
      // Someone who saw the game in play has the whole pause, however late its end reached them. An old table stays.
      const wait = Number(sawPlay ? link.dataset.returnsAfter : opened ? 0 : link.dataset.returnsIn);
      if (wait > 0 && !going) {
        going = true;
        setTimeout(() => location.replace(link.href), wait);
      }
      link.querySelector(".returning")?.toggleAttribute("hidden", !going);
      link.querySelector(".staying")?.toggleAttribute("hidden", going);
    }
    sawPlay ||= byId("table")?.classList.contains("playing") === true;
    opened = true;
  });
}
