// Builds DOM without parsing markup, so that text always stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} Attributes */

/**
 * A function is a listener, named as `onclick`. `false` and `undefined` leave an attribute out.
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== undefined) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children with those of `children` that are there.
 * @param {Element} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A button on which a double click acts once, even if the first click puts another in its place.
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 */
export function singleButton(label, act, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || act();
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Redraws part of a page. If that removes the focused control, the one with the same `data-key`
 * takes the focus, or else the fallback.
 * @param {Document | ShadowRoot} root
 * @param {() => void} redraw
 * @param {() => void} [fallback]
 */
export function keepingFocus(root, redraw, fallback) {
  const focused = root.activeElement;
  redraw();
  if (!focused || focused.isConnected) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const heir = /** @type {HTMLElement | null} */ (root.querySelector(`[data-key="${key}"]`));
  if (heir) heir.focus({ preventScroll: true });
  else fallback?.();
}

/**
 * Scrolls a box, and nothing else, just far enough to show a node in it.
 * @param {Element} box
 * @param {Element | null | undefined} node
 */
export function reveal(box, node) {
  if (!node || !box.contains(node)) return;
  const [outer, inner] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const nudge = (before, after) => (before < 0 ? before : Math.min(before, Math.max(after, 0)));
  box.scrollBy(
    nudge(inner.left - outer.left, inner.right - outer.right),
    nudge(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/** @param {unknown} cause */
export function reason(cause) {
  return cause instanceof Error ? cause.message : String(cause);
}
