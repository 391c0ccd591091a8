// Turns a file of events into the report.

import { button, html, reason } from "./element/dom.js";
import { call } from "./server.js";

const BOTS = "Bots";

/**
 * @param {import("./server.js").Catalogue} catalogue
 * @param {import("./server.js").Notes} notes
 */
export function reportView({ max_upload_bytes }, notes) {
  const note = html("p", { role: "status" });
  // With no scripts allowed, sharing the origin only lets this page measure the report.
  const frame = html("iframe", { title: "The report", sandbox: "allow-same-origin", hidden: true });
  const fit = () => {
    frame.style.height = `${frame.contentDocument?.documentElement?.offsetHeight}px`;
  };
  frame.addEventListener("load", () => {
    const { colorScheme, fontFamily } = getComputedStyle(frame);
    Object.assign(frame.contentDocument?.documentElement.style ?? {}, { colorScheme });
    Object.assign(frame.contentDocument?.body.style ?? {}, { fontFamily });
    fit();
    // The report's own links would resolve against the studio's address.
    for (const link of frame.contentDocument?.links ?? []) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        frame.contentDocument?.getElementById(link.hash.slice(1))?.scrollIntoView();
      });
    }
  });
  addEventListener("resize", fit);

  let latestTurn = 0;
  let isStale = () => false;

  /**
   * @param {string} source
   * @param {() => Promise<{ page: string, note: string }>} fetchReport
   */
  async function show(source, fetchReport) {
    const [turn, { toml }] = [++latestTurn, notes];
    isStale = () => source === BOTS && notes.toml !== toml;
    note.textContent = `${source}: reading…`;
    note.className = "";
    frame.hidden = true;
    const { page, note: said } = await fetchReport().catch((cause) => ({
      page: "",
      note: reason(cause),
    }));
    if (turn !== latestTurn) return;
    [frame.srcdoc, frame.hidden] = [page, !page];
    [note.textContent, note.className] = [`${source}: ${said}`, page ? "" : "fault"];
  }

  function open() {
    if (isStale()) {
      latestTurn += 1;
      frame.hidden = true;
      note.textContent = "The tuning has changed since the bots played. Let them play again.";
    }
    fit();
  }

  /** @param {FileList | null | undefined} list */
  function read(list) {
    const files = [...(list ?? [])];
    if (files.length === 0) return;
    show(files.map(({ name }) => name).join(", "), async () => {
      if (files.reduce((bytes, { size }) => bytes + size, 0) <= max_upload_bytes) {
        return call("reports", packed(files));
      }
      throw new Error(`it is over ${max_upload_bytes >> 20} MiB, so use \`puzzlewright report\``);
    });
  }

  const onchange = () => {
    read(chooser.files);
    chooser.value = "";
  };
  const chooser = html("input", { type: "file", multiple: true, hidden: true, onchange });
  const zone = html(
    "div",
    { class: "drop" },
    html("b", {}, "Drop events files here"),
    html(
      "p",
      {},
      "The JSON lines that ",
      html("code", {}, "--events FILE"),
      " writes. They stay on this machine.",
    ),
    html(
      "div",
      { class: "row" },
      button("Choose a file", () => chooser.click(), { class: "primary" }),
      button("Let bots play instead", () =>
        show(BOTS, () => call("report/bots", { toml: notes.toml })),
      ),
    ),
    chooser,
  );
  const heading = html("div", { class: "heading" }, html("h1", {}, "See how people played"));
  const node = html("div", { class: "report" }, heading, zone, note, frame);
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    node.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") read(event.dataTransfer?.files);
    });
  }
  return { node, open };
}

/**
 * Each file's bytes after its length, since each may be in an encoding of its own.
 * @param {File[]} files
 */
function packed(files) {
  return new Blob(files.flatMap((file) => [`${file.size}\n`, file]));
}
