// Small comforts. Every page can be read without them.

function addUnfoldButton() {
  const answers = document.querySelectorAll("article details:not(.ak-film)");
  if (!answers.length) return;
  const button = document.createElement("button");
  const labels = ["Unfold all answers", "Fold all answers"];
  let open = false;
  button.className = "ak-unfold";
  button.textContent = labels[0];
  button.onclick = () => {
    open = !open;
    answers.forEach((answer) => (answer.open = open));
    button.textContent = labels[Number(open)];
  };
  document.querySelector("article h1").after(button);
}

// A keyboard can scroll a wide table or formula only if Tab can reach it.
function letKeyboardsScroll() {
  const boxes = "pre, .table-wrapper, .math, .math-wrapper, .output, .ak-still, details, p";
  for (const box of document.querySelectorAll(`article :is(${boxes})`)) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

addEventListener("DOMContentLoaded", () => {
  addUnfoldButton();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    document.querySelectorAll(".ak-film").forEach((film) => (film.open = false));
  }
  // The page changes size when its formulas are drawn, an answer unfolds or a phone turns.
  new ResizeObserver(letKeyboardsScroll).observe(document.querySelector("article"));
});
