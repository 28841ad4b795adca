#!/usr/bin/env bash
# Installs Chromium for the tests of the review page, unless there is one.
# Usage: install-browser.sh VENV. Debian has a package; elsewhere Playwright fetches its own.
set -euo pipefail

for program in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
  command -v "$program" >/dev/null && exit 0
done
if grep -qx 'ID=debian' /etc/os-release 2>/dev/null; then
  source "$(dirname "$0")/apt.sh"
  apt_install chromium && exit 0
fi
"$1/bin/playwright" install --with-deps --only-shell chromium
