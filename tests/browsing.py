"""Headless Chromium, driven by Playwright."""

import os
import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync", "--disable-component-update"]
LAPTOP, WIDE = {"width": 1366, "height": 768}, {"width": 1920, "height": 1080}


def launch(playwright):
    """CHROMIUM names another program. Without any, it is Playwright's own."""
    programs = map(shutil.which, [os.environ.get("CHROMIUM", ""), *_NAMES])
    return playwright.chromium.launch(
        executable_path=next(filter(None, programs), None), args=_QUIET
    )
