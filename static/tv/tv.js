// A table on a television. Its browser may be as old as Chromium 87, so this folder's scripts do without htmx.
{
  const display = document.getElementById("screen");
  const banner = document.getElementById("offline");
  /** @type {EventSource | undefined} */
  let stream;

  const connect = () => {
    if (!display || !banner) return;
    if (stream) stream.close();
    stream = new EventSource(display.dataset.stream || "");
    stream.onerror = () => (banner.hidden = false);
    stream.onmessage = ({ data }) => {
      banner.hidden = true;
      display.innerHTML = data;
      const next = display.querySelector("[data-next]");
      if (next) location.replace(next.getAttribute("data-next") || "");
    };
  };
  connect();
  // A stream that is refused is not tried again by the browser, and one that dies quietly is not noticed.
  setInterval(() => stream && stream.readyState === EventSource.CLOSED && connect(), 3000);
  setInterval(connect, 60000);

  // A stream is the same for all who watch, so a club's next game is not on it. This page's own address comes to lead there.
  const follow = async () => {
    const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (answer && answer.ok && answer.redirected) location.replace(answer.url);
  };
  if (document.getElementById("follows")) setInterval(follow, 3000);
}
