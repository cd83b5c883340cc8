// Moves a file between the browser and the kernel, which is on the same computer or server.
function render({ model, el }) {
  model.on("msg:custom", (name, buffers) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(buffers));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  });
  if (!model.get("label")) return;

  const input = Object.assign(document.createElement("input"), { type: "file" });
  const message = document.createElement("p");
  input.setAttribute("aria-label", model.get("label"));
  message.setAttribute("role", "alert");
  el.append(input, message);
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    // Jupyter drops the connection, without a word, on a message over 10 MB.
    const tooBig = file.size > 9e6;
    message.textContent = tooBig ? "That is over 9 MB. Drag it into the file list on the left, then pick it here." : "";
    if (!tooBig) model.send(file.name, undefined, [await file.arrayBuffer()]);
  };
}

export default { render };
