// Makes the page like a tree from the computer: a string, or [tag, attributes, children].
// Nothing in these scripts may be newer than Chromium 68, which TVs of 2020 have.
"use strict";

const SVG = "http://www.w3.org/2000/svg";

function fits(node, tree) {
  return typeof tree === "string" ? node.nodeType === Node.TEXT_NODE : node.localName === tree[0];
}

function make(parent, tree) {
  if (typeof tree === "string") return document.createTextNode("");
  return document.createElementNS(tree[0] === "svg" ? SVG : parent.namespaceURI, tree[0]);
}

// In place, so that scrolling, the focus and a finger that is on its way all stay.
function copyChildren(parent, trees) {
  trees.forEach((tree, index) => {
    let node = parent.childNodes[index];
    if (!node) node = parent.appendChild(make(parent, tree));
    else if (!fits(node, tree)) {
      node.replaceWith(make(parent, tree));
      node = parent.childNodes[index];
    }
    copy(node, tree);
  });
  while (parent.childNodes.length > trees.length) parent.lastChild.remove();
}

function copy(node, tree) {
  if (typeof tree === "string") {
    if (node.data !== tree) node.data = tree;
    return;
  }
  const attributes = tree[1], before = node.copied || {};
  for (const name in before) if (!(name in attributes)) node.removeAttribute(name);
  for (const name in attributes) {
    if (attributes[name] !== before[name]) node.setAttribute(name, attributes[name]);
  }
  node.copied = attributes;
  copyChildren(node, tree[2]);
}
