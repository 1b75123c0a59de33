// Where JupyterLab would offer to overwrite a file, both versions are kept instead.
// It has no hook for this, so the methods that would ask are replaced.

// JupyterLab cuts a notice off at 140 characters, so the new name comes first.
const NOTICES = {
  movedOn: (copy, path) =>
    `This tab now saves as “${copy}”. “${path}” was changed elsewhere. Both are in the file list.`,
  setAside: (copy, path) =>
    `“${copy}” holds what was in “${path}” until now. Both are in the file list.`,
};

/** One tab at a time looks and then writes. Over plain http, browsers have no locks. */
const inTurn = (job) => navigator.locks?.request("course-saving", job) ?? job();

/** What a learner typed. Merely opening a notebook changes the rest of it. */
const typed = (content) =>
  content.cells?.map((cell) => [cell.source].flat().join("")).join("\0") ?? content;

export function keepVersions(app, fileBrowser) {
  const { contents } = app.serviceManager;
  const rename = contents.rename.bind(contents);

  function tell(message) {
    const notice = { message, type: "warning", options: { autoClose: false } };
    app.commands.execute("apputils:notify", notice);
  }

  function lookUp(path) {
    return contents.get(path, { content: false }).catch((error) => {
      if (error.response?.status !== 404) throw error;
    });
  }

  async function freePath(path) {
    const [, stem, suffix] = path.match(/^(.*?)(?: \(\d+\))?(\.[^./]*|)$/s);
    for (let number = 2; ; number++) {
      const copy = `${stem} (${number})${suffix}`;
      if (!(await lookUp(copy))) return copy;
    }
  }

  async function setAside(path) {
    const copy = await freePath(path);
    await rename(path, copy);
    tell(NOTICES.setAside(copy, path));
  }

  function guardDocument(context) {
    const { model, sessionContext } = context;
    const typedHere = () => typed(model.cells ? model.toJSON() : model.toString());
    let lastSeen = typedHere();
    context.fileChanged.connect(() => (lastSeen = typedHere()));
    // On the desktop, tabs share a kernel. One must not follow the other to its copy.
    sessionContext.propertyChanged.disconnect(context._onSessionChanged, context);
    // The remembered layout must learn the new name, or a reload would open nothing.
    context.pathChanged.connect(() => {
      setTimeout(() => app.shell.layoutModified.emit());
    });

    async function changedElsewhere({ type, format, content }) {
      const file = await lookUp(context.path);
      if (!file || file.last_modified === context.contentsModel?.last_modified) {
        return false;
      }
      return contents.get(context.path, { type, format, content: true }).then(
        (stored) => ![lastSeen, typed(content)].includes(typed(stored.content)),
        () => true,
      );
    }

    context._maybeSave = (options) =>
      inTurn(async () => {
        const conflict = await changedElsewhere(options);
        const { path } = context;
        if (!conflict) return contents.save(path, options);
        const copy = await freePath(path);
        const saved = await contents.save(copy, options);
        context._updatePath(copy);
        tell(NOTICES.movedOn(copy, path));
        return saved;
      });
    context._maybeOverWrite = (path) => inTurn(() => setAside(path));
  }

  for (const kind of ["Notebook", "Editor"]) {
    app.docRegistry.addWidgetExtension(kind, {
      createNew: (_, context) => guardDocument(context),
    });
  }

  contents.rename = (from, to) =>
    inTurn(async () => {
      const [moved, inTheWay] = await Promise.all([from, to].map(lookUp));
      // On Windows and macOS, a name in other capitals is the same file.
      const isItself =
        from.toLowerCase() === to.toLowerCase() &&
        moved?.last_modified === inTheWay?.last_modified;
      if (moved && inTheWay && !isItself) await setAside(to);
      return rename(from, to);
    });

  const list = fileBrowser.model;
  const upload = list.upload.bind(list);
  list.upload = async (file, folder = list.path) => {
    const path = folder ? `${folder}/${file.name}` : file.name;
    if (!(await lookUp(path))) return upload(file, folder);
    // A site's own lesson comes back when it is set aside, so `upload` would still ask.
    const uploaded = await inTurn(async () => {
      await setAside(path);
      return list._upload(file, false, folder);
    });
    app.commands.execute("docmanager:open", { path });
    return uploaded;
  };
}
