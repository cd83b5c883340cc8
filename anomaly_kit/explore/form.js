// Python writes the page. This only sends back what was pressed and typed, and runs the clock.
function render({ model, el }) {
  const form = document.createElement("form");
  el.classList.add("ak-live", "ak-form");
  el.append(form);
  let deadline = 0;
  let lastReport = 0;

  function send(action) {
    lastReport = performance.now();
    const values = Object.fromEntries(new FormData(form));
    model.send({ action, values, turn: model.get("turn") });
  }
  function showClock() {
    const clock = form.querySelector("[data-seconds]");
    if (!clock) return;
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (performance.now() - lastReport > (left ? 10000 : 900)) send("tick");
  }
  function setClock() {
    deadline = performance.now() + 1000 * model.get("seconds");
  }
  function show() {
    const hadFocus = form.contains(document.activeElement);
    form.innerHTML = model.get("html");
    showClock();
    if (hadFocus) (form.querySelector("[data-focus]") ?? form.querySelector("button"))?.focus();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    send(event.submitter.value);
  };
  form.oninput = (event) => event.target.dataset.send && send(event.target.dataset.send);
  form.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Enter")) return;
    event.stopPropagation(); // Or JupyterLab would take the arrow keys and letters as commands.
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault(); // Left alone, Enter would press the page's first button.
    form.querySelector("[data-enter]")?.click();
  };
  model.on("change:seconds", setClock);
  model.on("change:turn", show);
  lastReport = performance.now();
  setClock();
  show();
  const timer = setInterval(showClock, 500);
  return () => clearInterval(timer);
}

export default { render };
