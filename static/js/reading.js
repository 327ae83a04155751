// Opens a card, or the sources of a total, in a dialog. It stands outside the page, so a live update leaves it alone.

const dialog = document.getElementById("reading");
const body = dialog.querySelector("div");

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function show() {
  if (!dialog.open) dialog.showModal();
}

function showTotal({ title, sources, left_out }) {
  const rows = sources.map(([name, amount]) => element("li", element("span", name), element("b", amount)));
  const list = element("ul", ...(rows.length ? rows : [element("li", "Nothing adds to it.")]));
  list.className = "list";
  body.replaceChildren(element("h2", title), list);
  if (left_out.length) {
    const missing = element("ul", ...left_out.map((line) => element("li", line)));
    missing.className = "lines";
    body.append(element("h3", "Not counted here"), missing);
  }
  show();
}

async function showCard(link) {
  body.replaceChildren(element("h2", link.textContent));
  show();
  const response = await fetch(`${link.href}&alone`).catch(() => null);
  if (response?.ok && !response.redirected) body.innerHTML = await response.text();
  else body.append(element("p", "This card cannot be fetched just now."));
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-read], [data-total]");
  if (event.target === dialog) dialog.close();
  if (!opener || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (opener.dataset.total) showTotal(JSON.parse(opener.dataset.total));
  else showCard(opener);
});
