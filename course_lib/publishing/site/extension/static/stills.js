// Saves each toy as its picture, since a saved widget reopens as "model not found".
// On the desktop the server does this, in saving.py; in a browser there is no server.
{
  const still = (output) => {
    const live = output.metadata?.course_lib?.live;
    const { "image/png": picture, "text/plain": alt } = output.data ?? {};
    if (!(
      live &&
      picture &&
      "application/vnd.jupyter.widget-view+json" in output.data
    )) {
      return [output];
    }
    const sentence = {
      "text/markdown": `<small>*${live}*</small>`,
      "text/plain": live,
    };
    return [
      { ...output, data: { "image/png": picture, "text/plain": alt } },
      { output_type: "display_data", data: sentence, metadata: {} },
    ];
  };

  const activate = ({ serviceManager: { contents } }) => {
    const save = contents.save.bind(contents);
    contents.save = (path, model) => {
      for (const cell of model?.content?.cells ?? []) {
        if (cell.outputs) cell.outputs = cell.outputs.flatMap(still);
      }
      return save(path, model);
    };
  };

  // The kernel writes this address into Python between single quotes.
  if (location.pathname.includes("'")) {
    location.replace(location.href.replaceAll("'", "%27"));
  }

  // The shape in which JupyterLab loads an extension, written out to need no bundler.
  const plugin = { id: "course-stills:plugin", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["course-stills"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
}
