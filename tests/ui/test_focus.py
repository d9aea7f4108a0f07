"""The keyboard's ring."""


def test_enter_s_cap_goes_while_the_ring_is_on_another_control(drive):
    driver = drive()
    driver.start("vitivini", ["easy"] * 2)
    driver.app.show_menu()
    driver.wait()
    main = next(name for name, spot in driver.hotspots.items() if spot.key == "return")
    other = next(name for name, spot in driver.hotspots.items() if spot.acts and name != main)
    for focus, capped in ((None, True), (other, False), (main, True)):
        driver.stage.pointer.focus_id = focus
        driver.wait()
        assert ("Enter" in driver.texts) == capped


def test_the_ring_returns_to_the_control_that_opened_a_screen(drive):
    driver = drive()
    driver.activate("Credits")
    driver.press("escape")
    assert driver.stage.pointer.focus.id == "Credits"
    driver.click("Credits")
    driver.press("escape")
    assert driver.stage.pointer.focus is None
