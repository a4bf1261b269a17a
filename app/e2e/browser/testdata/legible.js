// Reads what a person could without scrolling: the text of each element, with "…" for a letter that is cut off, covered or too small.
(selector, leastSize) =>
  [...document.querySelectorAll(selector)].map((element) => {
    let read = "";
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      const large = parseFloat(getComputedStyle(node.parentElement).fontSize) >= leastSize;
      for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + letter.length);
        const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
        // A line's box is taller than its letters.
        const corners = [[left + width / 4, top + height / 3], [right - width / 4, bottom - height / 4]];
        const seen = large && width > 0 && corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
        read += seen || letter === " " ? letter : "…";
      }
    }
    return read.trim();
  })
