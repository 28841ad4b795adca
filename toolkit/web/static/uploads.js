// Files on their way to the server. They go on when the view changes.

import { call } from "./api.js";
import { t } from "./messages.js";

/** Each has `caseId`, `name`, and an `error` if it was refused. */
export const uploads = new Set();
export const uploadEvents = new EventTarget();

const changed = () => uploadEvents.dispatchEvent(new Event("change"));

export async function sendFiles(caseId, files, limit) {
  const waiting = files.map((file) => ({ caseId, file, name: file.name, error: "" }));
  for (const upload of waiting) uploads.add(upload);
  changed();
  for (const upload of waiting) {
    if (upload.file.size > limit) {
      upload.error = t("It is over the limit of {size} MB. Split it.", { size: limit / 1e6 });
    } else {
      const path = `/cases/${caseId}/documents?${new URLSearchParams({ name: upload.name })}`;
      await call("POST", path, upload.file).then(
        () => uploads.delete(upload),
        (refusal) => (upload.error = refusal.message),
      );
    }
    changed();
  }
}

export function forget(upload) {
  uploads.delete(upload);
  changed();
}

addEventListener("beforeunload", (event) => {
  if ([...uploads].some((upload) => !upload.error)) event.preventDefault();
});
