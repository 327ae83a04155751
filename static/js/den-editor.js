// Shows a den's layout, held as JSON in a text box, as a board to draw on. The server checks the map when it is saved.
addEventListener("DOMContentLoaded", () => {
  const box = document.querySelector("[data-den-editor]");
  if (!box) return;
  const { columns, rows, legend } = JSON.parse(box.dataset.denEditor);
  const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const make = (parent, tag, properties = {}) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));
  const covers = ({ at, size }, space) =>
    space.every((value, axis) => value >= at[axis] && value < at[axis] + size[axis]);
  const sizeOf = ({ kind, turned }) => (turned ? [...legend[kind]].reverse() : legend[kind]);
  const fitted = (space, size) => [Math.min(space[0], columns - size[0] + 1), Math.min(space[1], rows - size[1] + 1)];

  // Each tool changes the layout, given the space that was chosen.
  const tools = {};
  for (const kind of Object.keys(legend)) {
    tools[kind] = (layout, space) => {
      const tile = { kind, turned: turn.checked };
      layout.terrain.push({ ...tile, at: fitted(space, sizeOf(tile)) });
    };
  }
  tools.Erase = (layout, space) => {
    layout.terrain = layout.terrain.filter((tile) => !covers({ at: tile.at, size: sizeOf(tile) }, space));
  };
  for (const index of [0, 1, 2, 3, 4])
    tools[`M${index + 1}`] = (layout, space) => (layout.locations[index] = fitted(space, [2, 2]));
  tools.Entrance = (layout, space) => (layout.entrance = space);
  tools.Necklace = (layout, space) => (layout.objective = space);

  const editor = Object.assign(document.createElement("div"), { className: "den-editor" });
  box.before(editor);
  const palette = make(editor, "div", { className: "palette" });
  const choice = (text, properties) => {
    const label = make(palette, "label");
    const input = make(label, "input", properties);
    label.append(text);
    return input;
  };
  Object.keys(tools).forEach((value, index) =>
    choice(value, { type: "radio", name: "den-tool", value, checked: !index }),
  );
  const turn = choice("Turn tiles sideways", { type: "checkbox" });
  const clear = make(palette, "button", { type: "button", className: "button", textContent: "Clear all terrain" });
  const hint = make(editor, "p", { role: "status" });
  const grid = make(editor, "div", { className: "grid" });
  const spaces = Array.from({ length: columns * rows }, (_, index) => [
    (index % columns) + 1,
    Math.floor(index / columns) + 1,
  ]);
  const cells = spaces.map((space, index) => make(grid, "button", { type: "button", tabIndex: index ? -1 : 0 }));
  const source = make(editor, "details");
  make(source, "summary", { textContent: "The map as text, to copy to another server" });
  source.append(box);

  function draw() {
    const layout = JSON.parse(box.value);
    const initials = (name) =>
      name
        .split(" ")
        .slice(-2)
        .map((word) => word[0])
        .join("");
    const pieces = [
      { at: layout.entrance, size: [1, 1], name: "Entrance", text: "E", style: "goal" },
      { at: layout.objective, size: [1, 1], name: "Necklace", text: "O", style: "goal" },
      ...layout.locations.map((at, index) => ({
        at,
        size: [2, 2],
        name: `M${index + 1}`,
        text: `M${index + 1}`,
        style: "location",
      })),
      ...layout.terrain.map((tile) => ({
        at: tile.at,
        size: sizeOf(tile),
        name: tile.kind,
        text: initials(tile.kind),
        style: "tile",
      })),
    ];
    spaces.forEach((space, index) => {
      const here = pieces.filter((piece) => covers(piece, space));
      const title = [`(${space.join(", ")})`, ...here.map((piece) => piece.name)].join(" ");
      const clash = here.filter((piece) => piece.style !== "location").length > 1;
      const className = clash ? "clash" : here.map((piece) => piece.style).join(" ");
      Object.assign(cells[index], {
        title,
        ariaLabel: title,
        className,
        textContent: clash ? "!" : (here[0]?.text ?? ""),
      });
    });
  }

  function edit(change) {
    try {
      if (change) {
        const layout = JSON.parse(box.value);
        change(layout);
        box.value = JSON.stringify(layout);
      }
      draw();
      hint.textContent =
        "Choose a piece, then the space for its north-west corner. Saving checks that the den can be won.";
    } catch {
      hint.textContent = "The text below is not a map. Mend it, or reload the page to start again.";
      source.open = true;
    }
  }

  grid.addEventListener("click", ({ target }) => {
    const space = spaces[cells.indexOf(target)];
    if (space) edit((layout) => tools[palette.querySelector("[type=radio]:checked").value](layout, space));
  });
  grid.addEventListener("keydown", (event) => {
    const next = cells[cells.indexOf(event.target) + ARROWS[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  // The whole grid is one stop for Tab: the space that was last in use.
  grid.addEventListener("focusin", ({ target }) => cells.forEach((cell) => (cell.tabIndex = cell === target ? 0 : -1)));
  clear.addEventListener("click", () => edit((layout) => (layout.terrain = [])));
  box.addEventListener("input", () => edit());
  edit();
});
