// Files on their way to the server. They go on when the view changes.

import { call, get } from "./api.js";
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
        async (refusal) => (upload.error = await causeOf(refusal)),
      );
    }
    changed();
  }
}

/** A browser tells a file that it cannot send just as it tells a server that has gone. */
async function causeOf({ status, message }) {
  const isCutOff = !status && (await get("/about").catch(() => false));
  return isCutOff
    ? t("It could not be sent. Check that it is still there and the disk has room; add it again.")
    : message;
}

export function forget(upload) {
  uploads.delete(upload);
  changed();
}

addEventListener("beforeunload", (event) => {
  if ([...uploads].some((upload) => !upload.error)) event.preventDefault();
});
