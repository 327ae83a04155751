"""Lantern Ledger installs to a phone's home screen."""

import json
from urllib.parse import urljoin

from tests.browser.conftest import LAUNCH

# A phone may crop a maskable icon to the circle whose radius is two fifths of its side.
CROPS_CLEANLY = """async (address) => {
    const icon = await createImageBitmap(await (await fetch(address)).blob());
    const [side, canvas] = [icon.width, new OffscreenCanvas(icon.width, icon.width).getContext("2d")];
    canvas.drawImage(icon, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 0, side, side).data.buffer);
    const isCropped = (at) => Math.hypot(at % side - side / 2, at / side - side / 2) > side * 0.4;
    return pixels[0] >>> 24 === 255 && pixels.every((pixel, at) => !isCropped(at) || pixel === pixels[0]);
}"""
# The phone's own bar takes the first theme colour that applies.
BAR = "[...document.querySelectorAll('[name=theme-color]')].find((each) => matchMedia(each.media).matches).content"


def test_chromium_finds_it_installable_and_its_icons_survive_cropping(browser, server, tmp_path):
    # The other tests' windows are private ones, from which nothing installs.
    with browser.browser_type.launch_persistent_context(tmp_path, **LAUNCH) as profile:
        [page] = profile.pages
        page.goto(f"{server.url}/sign-in/")
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        found = devtools.send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == f"{server.url}/"

        [maskable] = [icon["src"] for icon in json.loads(found["data"])["icons"] if icon.get("purpose") == "maskable"]
        for_iphones = page.locator("[rel=apple-touch-icon]").get_attribute("href")
        for icon in (maskable, for_iphones):
            assert page.evaluate(CROPS_CLEANLY, urljoin(found["url"], icon))

        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(BAR) == page.evaluate("getComputedStyle(document.body).getPropertyValue('--stone')")
