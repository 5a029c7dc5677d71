// Runs before a page's own scripts, so that browser.py can read all that a visitor would see.
(() => {
  const shadowRoots = new Map(); // closed ones too, which their hosts do not give away
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    shadowRoots.set(this, root);
    return root;
  };

  function shownChildren(node) {
    const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    return slotted.length ? slotted : (shadowRoots.get(node) ?? node.shadowRoot ?? node).childNodes;
  }

  function copy(node, inert) {
    const clone = inert.importNode(node, false);
    if (node.companionMarkup) clone.setAttribute("srcdoc", node.companionMarkup);
    if (node instanceof HTMLAnchorElement && !/^#|^$/.test(node.getAttribute("href") ?? "")) {
      clone.setAttribute("href", node.href); // a frame's links are relative to its own address
    }
    if (node.localName !== "script") {
      for (const child of shownChildren(node)) clone.appendChild(copy(child, inert));
    }
    return clone;
  }

  window.companionPage = {
    markup: () => copy(document.documentElement, document.implementation.createHTMLDocument()).outerHTML,
    textLength: () =>
      [document.body, ...[...shadowRoots.values()].flatMap((root) => [...root.children])]
        .filter((element) => element && !["style", "script"].includes(element.localName))
        .reduce((length, element) => length + (element.innerText ?? "").length, 0),
  };
})();
