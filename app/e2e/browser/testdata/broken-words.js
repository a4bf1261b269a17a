// Lists the words that are too long for their place, and go on in the next line.
(() => {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest("bdi, code, .unseen, .skip") || !node.parentElement.checkVisibility()) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{6,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const meant = word.includes("WWW") || node.data[index - 1] === "\u00ad";
      if (range.getClientRects().length > 1 && !meant) found.push(`"${word}" is broken`);
    }
  }
  return found;
})();
