// Choosing a node of the chain lights up what it rests on.
const nodes = JSON.parse(document.getElementById("nodes").textContent);
const chain = document.getElementById("chain");
const choice = document.getElementById("choice");
const chosen = document.getElementById("chosen");

function choose(id) {
  const node = Object.hasOwn(nodes, id) ? nodes[id] : null;
  const lit = new Set(node ? [id, ...node.restsOn] : []);
  chain.classList.toggle("chosen", node !== null);
  for (const part of chain.querySelectorAll(".node, .edge")) {
    part.classList.toggle("lit", part.id.split("/").every((end) => lit.has(end)));
  }
  choice.value = node?.page ? id : "";
  chosen.textContent = node ? `${node.label}. ${node.text} ` : "";
  if (node?.page) {
    chosen.append(Object.assign(document.createElement("a"), { href: node.page, textContent: "Its page" }));
  }
}

function reveal(id) {
  choose(id);
  if (id) document.getElementById(id)?.scrollIntoView({ block: "nearest", inline: "center" });
}

chain.addEventListener("click", (event) => choose(event.target.closest(".node")?.id ?? ""));
choice.addEventListener("change", () => reveal(choice.value));
reveal(location.hash.slice(1));
