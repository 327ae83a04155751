// The cursor and tools of a board drawn by showdowns/views/board.py.
//
// A mouse clicks or drags. A finger is wider than a space, so its first tap only aims, and a second tap or the
// button confirms. The keyboard has the arrows, Enter and Escape. What the player has in hand is kept here and not
// in the page, which is redrawn whenever anyone acts.
(() => {
  const CELL = 20;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const hands = new Map();
  let drag = null;

  const all = (board, selector) => [...board.querySelectorAll(selector)];
  const numbers = (text) => text.split(" ").map(Number);
  const same = (a, b) => a && b && a[0] === b[0] && a[1] === b[1];
  const toolsOf = (board, hand) => all(board, "form[data-tool]").filter((tool) => tool.dataset.mode === hand.mode);
  const inHand = (board, hand) => toolsOf(board, hand).find((tool) => tool.dataset.tool === hand.tool);
  const pieceOf = (board, tool) =>
    all(board, ".piece").find((piece) => tool?.dataset.for && piece.dataset.piece === tool.dataset.for);
  const sizeOf = (tool) => (tool ? numbers(tool.dataset.size) : [1, 1]);

  function handOf(board) {
    if (!hands.has(board.id)) hands.set(board.id, { mode: null, tool: null, cursor: null, zoomed: false });
    return hands.get(board.id);
  }

  // The pieces on a space, topmost first.
  function piecesAt(board, [column, row]) {
    return all(board, ".piece:not([data-with])")
      .reverse()
      .filter((piece) => {
        const [left, top, width, height] = numbers(piece.dataset.spot);
        return column >= left && column < left + width && row >= top && row < top + height;
      });
  }

  // The tool that choosing a space would take in hand. With one already there, a tile is only ground to stand on.
  function toolAt(board, hand, space) {
    const holding = inHand(board, hand);
    const pieces = piecesAt(board, space).filter((piece) => !(holding && piece.matches(".tile")));
    const tool = pieces
      .map((piece) => toolsOf(board, hand).find((each) => pieceOf(board, each) === piece))
      .find(Boolean);
    return tool === holding ? undefined : tool;
  }

  function setMode(board, hand, mode) {
    hand.mode = mode;
    const tools = toolsOf(board, hand);
    hand.tool = (
      tools.find((tool) => "inHand" in tool.dataset) ?? (tools.length === 1 ? tools[0] : null)
    )?.dataset.tool;
    hand.cursor = null;
  }

  // Follow the server's suggestion when it changes, and drop whatever it no longer offers.
  function reconcile(board, hand) {
    const suggested = board.querySelector("form[data-in-hand]");
    const first = suggested ?? board.querySelector("form[data-tool]");
    const suggestion = `${first?.dataset.mode} ${suggested?.dataset.tool}`;
    if (suggestion !== hand.suggestion || !toolsOf(board, hand).length) {
      if (first) setMode(board, hand, first.dataset.mode);
    } else if (hand.tool && !inHand(board, hand)) {
      setMode(board, hand, hand.mode);
    }
    hand.suggestion = suggestion;
  }

  // Writes only what differs, so that the observer below does not wake itself for ever.
  function set(element, name, value) {
    if (!element) return;
    if (name === "text") {
      if (element.textContent !== value) element.textContent = value;
    } else if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  const flag = (element, name, on) => set(element, name, on ? "" : null);

  function draw(board) {
    const hand = handOf(board);
    reconcile(board, hand);
    const tool = inHand(board, hand);
    const held = pieceOf(board, tool);
    flag(board, "data-zoomed", hand.zoomed);
    flag(board, "data-aiming", hand.cursor);
    set(board.querySelector("[data-board-zoom]"), "aria-pressed", hand.zoomed);
    for (const button of all(board, "[data-board-mode]"))
      set(button, "aria-pressed", button.dataset.boardMode === hand.mode);
    for (const element of all(board, "[data-with]"))
      flag(element, "data-shown", tool && element.dataset.with === hand.tool);
    const movable = toolsOf(board, hand).map((each) => pieceOf(board, each));
    for (const piece of all(board, ".piece")) {
      flag(piece, "data-held", piece === held);
      flag(piece, "data-movable", movable.includes(piece));
    }

    let says = tool ? `${tool.dataset.verb} … choose a space.` : hand.mode ? `${hand.mode}: choose a piece.` : "";
    let confirm = "";
    if (hand.cursor) {
      const where = `(${hand.cursor.join(", ")})`;
      const other = toolAt(board, hand, hand.cursor);
      const [width, height] = sizeOf(other ? null : tool);
      const box = { x: hand.cursor[0] * CELL, y: hand.cursor[1] * CELL, width: width * CELL, height: height * CELL };
      for (const [name, value] of Object.entries(box)) set(board.querySelector(".cursor"), name, value);
      says = [where, ...piecesAt(board, hand.cursor).map((piece) => piece.dataset.name)].join(" · ");
      if (other) confirm = "Choose this piece";
      else if (tool && !same(hand.cursor, held && numbers(held.dataset.spot)))
        confirm = `${tool.dataset.verb} ${where.replace(" ", "\u00a0")}`;
    }
    set(board.querySelector(".board-says"), "text", says);
    set(board.querySelector("[data-board-confirm]"), "text", confirm || "Choose a space");
    flag(board.querySelector("[data-board-confirm]"), "disabled", !confirm);
  }

  function aim(board, hand, [column, row]) {
    const clamp = (value, most) => Math.min(Math.max(value, 1), Number(most));
    hand.cursor = [clamp(column, board.dataset.columns), clamp(row, board.dataset.rows)];
  }

  function nudge(board, hand, [east, south]) {
    const piece = pieceOf(board, inHand(board, hand));
    const from =
      hand.cursor ?? (piece ? numbers(piece.dataset.spot) : [board.dataset.columns >> 1, board.dataset.rows >> 1]);
    aim(board, hand, [from[0] + east, from[1] + south]);
    draw(board);
    board.querySelector(".cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function send(board, hand, tool) {
    [tool.elements.column.value, tool.elements.row.value] = hand.cursor;
    tool.requestSubmit();
    if (tool.dataset.for) setMode(board, hand, hand.mode);
  }

  function choose(board, hand) {
    if (!hand.cursor) return;
    const [tool, other] = [inHand(board, hand), toolAt(board, hand, hand.cursor)];
    const held = pieceOf(board, tool);
    if (other) hand.tool = other.dataset.tool;
    else if (held && same(hand.cursor, numbers(held.dataset.spot)))
      hand.tool = toolsOf(board, hand).length > 1 ? null : hand.tool;
    else if (tool) send(board, hand, tool);
  }

  function spaceUnder(board, event) {
    const matrix = board.querySelector("svg").getScreenCTM().inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    return [Math.floor(point.x / CELL), Math.floor(point.y / CELL)];
  }

  function on(type, selector, handle) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      const board = element?.closest(".board");
      if (!board) return;
      handle(board, handOf(board), event, element);
      draw(board);
    });
  }

  on("pointerdown", ".board svg", (board, hand, event) => {
    const from = spaceUnder(board, event);
    const piece = piecesAt(board, from).find((each) => each.hasAttribute("data-movable"));
    drag = event.button
      ? null
      : { from, piece: piece?.dataset.piece, spot: piece && numbers(piece.dataset.spot), moved: false };
  });

  on("pointermove", ".board svg", (board, hand, event) => {
    const space = spaceUnder(board, event);
    if (drag?.piece && event.buttons && (drag.moved || !same(space, drag.from))) {
      drag.moved = true;
      hand.tool = toolsOf(board, hand).find((tool) => tool.dataset.for === drag.piece)?.dataset.tool;
      aim(
        board,
        hand,
        [0, 1].map((axis) => drag.spot[axis] + space[axis] - drag.from[axis]),
      );
    } else if (event.pointerType === "mouse") aim(board, hand, space);
  });

  on("pointerup", ".board svg", (board, hand, event) => {
    const [ended, before] = [drag, hand.cursor];
    drag = null;
    if (!ended) return;
    if (ended.moved) {
      const tool = inHand(board, hand);
      if (tool && event.pointerType === "mouse" && !same(hand.cursor, ended.spot)) send(board, hand, tool);
      return;
    }
    aim(board, hand, spaceUnder(board, event));
    if (event.pointerType === "mouse" || same(before, hand.cursor) || toolAt(board, hand, hand.cursor))
      choose(board, hand);
  });

  on("pointercancel", ".board svg", () => (drag = null));

  on("keydown", ".board-window", (board, hand, event) => {
    if (event.key in ARROWS) nudge(board, hand, ARROWS[event.key]);
    else if (event.key === "Enter" || event.key === " ") choose(board, hand);
    else if (event.key === "Escape") setMode(board, hand, hand.mode);
    else return;
    event.preventDefault();
  });

  on("click", "[data-board-nudge]", (board, hand, event, button) =>
    nudge(board, hand, numbers(button.dataset.boardNudge)),
  );
  on("click", "[data-board-confirm]", choose);
  on("click", "[data-board-mode]", (board, hand, event, button) => setMode(board, hand, button.dataset.boardMode));
  on("click", "[data-board-zoom]", (board, hand) => {
    hand.zoomed = !hand.zoomed;
    draw(board);
    const window = board.querySelector(".board-window");
    const focus =
      board.querySelector(hand.cursor ? ".cursor" : "[data-held]") ?? board.querySelector(".monster, .floor");
    const [box, frame] = [focus.getBoundingClientRect(), window.getBoundingClientRect()];
    window.scrollBy(
      box.x + box.width / 2 - frame.x - frame.width / 2,
      box.y + box.height / 2 - frame.y - frame.height / 2,
    );
  });

  // A button anywhere on the page can put a tool in hand: <button data-board-take="walk-ada">.
  document.addEventListener("click", (event) => {
    const id = event.target.closest?.("[data-board-take]")?.dataset.boardTake;
    const tool = id && all(document, "form[data-tool]").find((each) => each.dataset.tool === id);
    if (!tool) return;
    const board = tool.closest(".board");
    Object.assign(handOf(board), { mode: tool.dataset.mode, tool: id, cursor: null });
    draw(board);
    board.querySelector(".board-window").focus({ preventScroll: true });
    board.scrollIntoView({ block: "nearest" });
  });

  const drawAll = () => all(document, ".board").forEach(draw);
  new MutationObserver(drawAll).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
  drawAll();
})();
