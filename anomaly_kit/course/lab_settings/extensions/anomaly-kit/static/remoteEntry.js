// What the course adds to JupyterLab. It imports nothing, so it needs no build step.
{
  const NARROW = 900; // Pixels. Below this, the file list leaves too little room for a chapter.

  function activate(app) {
    app.restored.then(() => window.innerWidth < NARROW && app.shell.collapseLeft());

    // A button that names a JupyterLab command brings up a security warning, since it could name
    // any command. Ours can only name a section to show.
    document.body.classList.add("ak-opens-sections");
    document.addEventListener("click", (event) => {
      const { notebook, section } = event.target.closest?.("button[data-section]")?.dataset ?? {};
      if (notebook) app.commands.execute("rendermime:handle-local-link", { path: notebook, id: section });
    });
  }

  // JupyterLab loads each extension as a webpack container, which is these two functions.
  const plugin = { id: "anomaly-kit:page", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["anomaly-kit"] = { init() {}, get: async () => () => plugin };
}
