// Says why Python cannot start, where the browser or the host is the cause.
// It is no module, as a browser refuses those that a host serves with the wrong type.
{
  const here = document.currentScript;
  const python = new URL(here.dataset.python, here.src);
  const NEEDS = [
    [new URL(here.src), "text/javascript"],
    [new URL("pyodide.mjs", python), "text/javascript"],
    [new URL("pyodide.asm.wasm", python), "application/wasm"],
  ];

  const faultOf = async ([address, type]) => {
    const response = await fetch(address, { method: "HEAD" }).catch(() => null);
    if (!response) {
      return `${address.host} cannot be reached. Check your connection and reload the page. A school's network may block that address: if so, ask your teacher for a site with Python built in.`;
    }
    if (response.status === 404) {
      return `${address} is missing. Ask whoever runs this site to upload all of its folder again.`;
    }
    const served = response.headers.get("content-type") ?? "no type";
    if (!response.ok || served.includes(type.split("/")[1])) return "";
    const ending = address.pathname.match(/\.\w+$/)[0];
    return `${address.host} serves ${ending} files as ${served}, and browsers need ${type}. Ask whoever runs this site to change that setting.`;
  };

  const findFault = async () => {
    if (location.protocol === "file:") {
      return "The lessons cannot run from a file. Put this folder on a web host. To try it first, run “python -m http.server” in the folder, and open the address that it prints.";
    }
    if (!window.WebAssembly) {
      return "This browser has WebAssembly switched off, as Lockdown Mode does. Allow it for this site, or use another browser.";
    }
    return (await Promise.all(NEEDS.map(faultOf))).find(Boolean);
  };

  window.courseFault = findFault().then((fault) => {
    if (!fault) return "";
    const notice = document.createElement("p");
    notice.role = "alert";
    notice.textContent = `Python cannot start. ${fault}`;
    notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 10000; margin: 0;
      max-width: none; padding: 1em; font: 16px/1.4 system-ui, sans-serif;
      color: #000; background: #ffe9a8; overflow-wrap: anywhere`;
    document.body.append(notice);
    return fault;
  });
}
