// The editor, which is Ace. Its colours are in style/pages/write.css.
(() => {
  /** @type {any} */
  // @ts-expect-error Ace's own script declares it.
  const ace = window.ace;

  /** @param {HTMLElement} element @param {string} text @param {(text: string) => void} onEdit @param {() => void} onRun */
  function open(element, text, onEdit, onRun) {
    const editor = ace.edit(element, {
      value: text,
      mode: "ace/mode/python",
      newLineMode: "unix",
      useWorker: false,
      showPrintMargin: false,
      showFoldWidgets: false,
      highlightActiveLine: false,
      // A projector and a phone have room for some 40 characters.
      wrap: true,
      enableMobileMenu: matchMedia("(pointer: coarse)").matches,
      textInputAriaLabel: "Your program. Escape leaves the editor",
    });
    const { session } = editor;
    editor.textInput.setAriaLabel();
    editor.commands.addCommand({ name: "run", bindKey: { win: "Ctrl-Enter", mac: "Cmd-Enter" }, exec: onRun });
    // These would fetch parts of Ace that the site does not have.
    editor.commands.removeCommands(["showSettingsMenu", "openCommandPalette", "gotoline", "goToNextError"]);
    editor.commands.removeCommands(["goToPreviousError", "modeSelect"]);
    const resizing = new ResizeObserver(() => editor.resize());
    resizing.observe(element);

    // Replacing a selection is two changes, and the text between them is nobody's.
    let [known, isOpen] = [editor.getValue(), true];
    const tell = () => isOpen && editor.getValue() !== known && onEdit((known = editor.getValue()));
    session.on("change", () => queueMicrotask(tell));

    /** @type {Map<string, {row: number, marker: number}>} */
    const marks = new Map();
    return {
      /** Undo takes it back. @param {string} text */
      show(text) {
        if (text === editor.getValue()) return;
        editor.setValue(text, -1);
        known = editor.getValue();
      },
      /** Each kind marks one line, or with 0 none. @param {string} kind @param {number} line */
      mark(kind, line) {
        const [row, old] = [line - 1, marks.get(kind)];
        if (old?.row === row) return;
        if (old) session.removeMarker(old.marker);
        if (old) session.removeGutterDecoration(old.row, kind);
        marks.delete(kind);
        if (row < 0 || row >= session.getLength()) return;
        const marker = session.addMarker(new ace.Range(row, 0, row, Infinity), `marked-line ${kind}`, "fullLine");
        session.addGutterDecoration(row, kind);
        marks.set(kind, { row, marker });
        editor.renderer.scrollCursorIntoView({ row, column: 0 }, 0.5, { top: 0, bottom: editor.renderer.lineHeight });
      },
      close() {
        isOpen = false;
        resizing.disconnect();
        editor.destroy();
      },
    };
  }

  Object.assign(window, { commonEditor: { open } });
})();
