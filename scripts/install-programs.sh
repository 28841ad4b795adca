#!/usr/bin/env bash
# Installs Tesseract, its five languages and Poppler where they are missing.
# Usage: install-programs.sh VENV. Without apt or Homebrew they come from conda-forge into
# .tools/, and are linked into VENV/bin.
set -euo pipefail

bin="$(cd "$1" && pwd)/bin"
export PATH="$bin:$PATH"

complete() {
  hash pdftoppm pdfinfo pdftotext 2>/dev/null || return 1
  local have language
  have="$(tesseract --list-langs 2>&1)" || return 1
  for language in spa srp srp_latn cym eng; do
    grep -qx "$language" <<<"$have" || return 1
  done
}

with_apt() {
  source "$(dirname "$0")/apt.sh"
  apt_install poppler-utils tesseract-ocr tesseract-ocr-{spa,srp,srp-latn,cym,eng}
}

with_homebrew() {
  command -v brew >/dev/null && brew install poppler tesseract tesseract-lang
}

with_conda() {
  local conda program
  conda="$(command -v micromamba mamba conda | head -n 1)"
  [ -n "$conda" ] || return 1
  "$conda" create -y -q -p "$PWD/.tools" --override-channels -c conda-forge tesseract poppler || return 1
  for program in tesseract pdftoppm pdfinfo pdftotext; do
    ln -sf "$PWD/.tools/bin/$program" "$bin/$program"
  done
  hash -r
}

complete && exit 0
for installer in with_apt with_homebrew with_conda; do
  "$installer" && complete && exit 0
done
echo "Could not install Tesseract (spa, srp, srp_latn, cym, eng) and Poppler." >&2
echo "Install them, or one of apt, Homebrew and micromamba, and try again." >&2
exit 1
