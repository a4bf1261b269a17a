// Deadlines are sent in UTC, and shown in this device's own time.
whenChanged(() => {
  for (const moment of document.querySelectorAll("time")) {
    const at = new Date(moment.dateTime);
    const day = at.toLocaleDateString(document.documentElement.lang, { weekday: "short" });
    moment.textContent = day + " " + at.toLocaleTimeString(undefined, { timeStyle: "short" });
  }
});
