// The shape in which JupyterLab loads an extension, written out to need no bundler.
{
  const here = document.currentScript.src;
  let shared;

  const plugins = async () => {
    const { saveStills } = await import(new URL("stills.js", here));
    const { keepVersions } = await import(new URL("versions.js", here));
    const [filebrowser] = Object.values(shared["@jupyterlab/filebrowser"]);
    const { IDefaultFileBrowser } = (await filebrowser.get())();
    const { baseUrl, courseScript } = JSON.parse(
      document.getElementById("jupyter-config-data").textContent,
    );
    // Only the browser edition names one.
    const site =
      courseScript && (await import(new URL(courseScript, new URL(baseUrl, location))));
    return [
      ...(site ? [{ id: "course-saving:site", autoStart: true, ...site }] : []),
      { id: "course-saving:stills", autoStart: true, activate: saveStills },
      {
        id: "course-saving:versions",
        autoStart: true,
        requires: [IDefaultFileBrowser],
        activate: keepVersions,
      },
    ];
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["course-saving"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const module = { __esModule: true, default: await plugins() };
      return () => module;
    },
  };

  // A saved picture has one set of colours. Ours are known by their width.
  const darkStills = document.createElement("style");
  darkStills.textContent = `[data-jp-theme-light="false"] .jp-OutputArea img[width="720"]
    { filter: invert(0.93) hue-rotate(180deg); }`;
  document.head.append(darkStills);

  // The browser's kernel writes this address into Python between single quotes.
  if (location.pathname.includes("'")) {
    location.replace(location.href.replaceAll("'", "%27"));
  }
}
