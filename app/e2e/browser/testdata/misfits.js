// Lists the text and dice that are cut off, or that lie on one another. Only a name may be cut.
(() => {
  const layerOf = (element) => {
    for (let e = element; e; e = e.parentElement) if (["fixed", "sticky"].includes(getComputedStyle(e).position)) return e;
    return null;
  };
  const pieces = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".unseen, .skip, .brand-name, option, textarea, noscript") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      pieces.push({ parent, what: node.data.trim().slice(0, 30), left, right, top: top + height / 4, bottom: bottom - height / 4 });
    }
  }
  for (const parent of document.querySelectorAll(".spot, .face, .dice, .tray .die, .set .die")) {
    const { left, right, top, bottom } = parent.getBoundingClientRect();
    if (parent.checkVisibility()) pieces.push({ parent, what: parent.className, left, right, top, bottom });
  }

  // Enlarged, a score sheet keeps its columns and scrolls sideways, so its edge is where that ends.
  const enlarged = parseFloat(getComputedStyle(document.documentElement).fontSize) > 16;
  const found = new Set();
  for (const piece of pieces) {
    const sheet = enlarged && piece.parent.closest(".scorepad");
    const beyond = sheet ? sheet.scrollWidth - sheet.clientWidth : 0;
    for (let e = piece.parent; e !== document.body; e = e.parentElement) {
      const { overflowX } = getComputedStyle(e);
      if (overflowX === "visible" && !e.matches(".button, .chip, .card, .felt, .scores li, td")) continue;
      const box = e.getBoundingClientRect();
      const wide = piece.left < box.left - 1 || piece.right > box.right + 1 + (e === sheet ? beyond : 0);
      const high = overflowX !== "auto" && (piece.top < box.top - 1 || piece.bottom > box.bottom + 1);
      if (e.closest("bdi")) Object.assign(piece, { left: Math.max(piece.left, box.left), right: Math.min(piece.right, box.right) });
      else if (wide || high) found.add(`"${piece.what}" does not fit in ${e.tagName} ${e.className}`);
      if (overflowX !== "auto") continue;
      // What is scrolled out of a box lies on nothing outside it.
      if (e.matches(".scorepad")) Object.assign(piece, { top: Math.max(piece.top, box.top), bottom: Math.min(piece.bottom, box.bottom) });
      break;
    }
    if (piece.right > piece.left && (piece.left < -1 || piece.right > innerWidth + 1 + beyond)) found.add(`"${piece.what}" is off the screen`);
    piece.layer = layerOf(piece.parent);
  }
  pieces.forEach((a, i) => {
    for (const b of pieces.slice(i + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2 && a.layer === b.layer && !a.parent.contains(b.parent) && !b.parent.contains(a.parent)) found.add(`"${a.what}" lies on "${b.what}"`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) found.add(`the page is ${document.documentElement.scrollWidth} px wide`);
  return [...found];
})();
