"""Screens stay on while a game goes on, though a home network is no secure context."""

import os

import pytest
from playwright.async_api import async_playwright

from tests.support import desktop, scenes
from tests.support.browser import LAPTOP, PHONE, address, launch, new_device
from tests.support.table_page import button, fill_in_name, play_out_quickly
from tests.support.wire import create

CLIP = "document.querySelector('video')"
# As Firefox's previews do.
REFUSES_SOUND = """{
    navigator.audioSession = {};
    let touched = false;
    addEventListener("click", () => { touched = true; }, true);
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = async function () {
        if (!this.muted && !touched) throw new DOMException("", "NotAllowedError");
        return play.call(this);
    };
}"""
missing = desktop.missing_program()


@pytest.mark.skipif(missing is not None, reason=f"{missing} is not installed")
async def test_chromium_asks_the_system_to_keep_a_phone_and_an_untouched_tv_on(
    short_host, tmp_path
):
    async with desktop.screen_saver(tmp_path) as saver, async_playwright() as playwright:
        # Wayland would take the place of the display.
        inherited = {name: value for name, value in os.environ.items() if "WAYLAND" not in name}
        browser = await launch(
            playwright, whole=True, headless=False, env=inherited | saver.environment
        )
        code = await create(short_host.port)
        device = await new_device(browser, LAPTOP)
        tv = await device.new_page()
        # Anything more than opening the page would count as a touch.
        await tv.goto(address(short_host, f"/t/{code}/watch"))
        assert await saver.next_call() == "Inhibit"
        await device.close()
        assert await saver.next_call() == "UnInhibit"

        device = await new_device(browser, PHONE, tap_gap_ms=1000, reduced_motion="reduce")
        phone = await device.new_page()
        await phone.clock.install()
        await phone.goto(address(short_host, f"/t/{code}"))
        assert not await phone.evaluate("isSecureContext")
        await fill_in_name(phone, "Ada")
        assert await saver.next_call() == "Inhibit"
        await button(phone, "Deal").tap()
        await play_out_quickly(phone)
        await phone.evaluate(f"{CLIP}.currentTime = {CLIP}.duration - 2")
        await phone.wait_for_function(f"() => {CLIP}.currentTime < 9 && !{CLIP}.seeking")
        assert not saver.has_news()

        await phone.clock.fast_forward("11:00")
        assert await saver.next_call() == "UnInhibit"
        await browser.close()


async def test_the_clip_has_sound_only_where_it_can_be_mixed_with_music(open_page, host):
    for setup, expected in ("", [True, None]), ("navigator.audioSession = {}", [False, "ambient"]):
        page = await open_page()
        await page.add_init_script(setup)
        await scenes.following().open(page, host)
        facts = f"[{CLIP}.muted, navigator.audioSession?.type, {CLIP}.loop, {CLIP}.ariaHidden]"
        assert await page.evaluate(facts) == [*expected, False, "true"]
        assert await page.evaluate(f"!document.elementsFromPoint(99, 99).includes({CLIP})")


async def test_a_clip_that_is_refused_its_sound_plays_muted_until_a_touch(open_page, host):
    page = await open_page()
    await page.add_init_script(REFUSES_SOUND)
    await scenes.following().open(page, host)
    await page.wait_for_function(f"() => {CLIP}.muted && !{CLIP}.paused")
    await button(page, "Menu").tap()
    assert await page.evaluate(f"[{CLIP}.muted, {CLIP}.paused]") == [False, False]
