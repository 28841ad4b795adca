// Modal dialogs.

import { Refusal } from "./api.js";
import { button, fill, h, iconButton } from "./dom.js";
import { t } from "./messages.js";

export function openDialog(title, ...content) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = iconButton("close", t("Close"), () => dialog.close());
  // The button comes last, so that the focus starts on the content.
  document.body.append(fill(dialog, h("h2", {}, title), content, close));
  dialog.showModal();
  return dialog;
}

/** It stays open, with the reason, if `submit` is refused. */
export function openForm(title, content, verb, submit, kind = "primary") {
  const problem = h("p.problem", { role: "alert" });
  const confirm = h(`button.${kind}`, { type: "submit" }, verb);
  const onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      await submit();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    } finally {
      form.ariaBusy = "false";
    }
  };
  const buttons = h(
    "div.buttons",
    {},
    button(t("Cancel"), () => dialog.close()),
    confirm,
  );
  const form = h("form", { onsubmit }, content, problem, buttons);
  const dialog = openDialog(title, form);
  return dialog;
}
