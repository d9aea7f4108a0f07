"""Phones from the laptop's side: the sheet, the address, curtains, and the command line."""

import json
import socket
import subprocess
import sys
import threading

import pygame
import pytest
import zxingcpp
from ifaddr import IP, Adapter
from PIL import Image

from game.cli import main
from game.paths import ROOT
from game.phones import door
from game.phones.addresses import ranked
from game.phones.listen import Listen
from game.phones.server import Server
from game.scenes.phones import scene
from tests.phones.laptop import NAMES
from tools.driver import LONGEST_NAMES
from tools.package.freezing import INFO_PLIST
from tools.phones.socket import Phone, sends, wait_until

TRADING = {"turn": 0, "step": "wild"}


def adapter(name, address, prefix=24):
    return Adapter(name, name, [IP(("fe80::1", 0, 0), 64, name), IP(address, prefix, name)])


def call(driver, name=""):
    phone = Phone(driver.app.phones.url(), lambda: driver.stage.frame(0))
    return phone.sit(name) if name else phone


def scanned(driver):
    driver.stage.notices.waiting.clear()
    driver.wait()
    surface = driver.stage.window.surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def open_sheet(driver, game="vitivini", kinds=("human", "human"), **table):
    driver.start(game, kinds, **{"names": NAMES} | table)
    driver.click("Menu")
    driver.click("Phones")


@pytest.mark.parametrize(
    "others",
    [
        [("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1"), ("tun0", "10.8.0.2")],
        [("vEthernet (WSL)", "172.20.0.1"), ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1")],
        [("utun3", "100.101.102.103"), ("bridge100", "192.168.64.1"), ("en5", "169.254.3.4")],
        [("Company", "192.168.200.7", 32)],
    ],
)
@pytest.mark.parametrize("real", [("wlp3s0", "10.0.0.5"), ("Ethernet", "172.20.10.2", 28)])
def test_the_home_network_comes_before_virtual_adapters(others, real):
    found = ranked([adapter("lo", "127.0.0.1"), *(adapter(*each) for each in others), adapter(*real)])
    assert found[0].host == real[1] and len(found) == len(others) + 1


def test_nothing_listens_until_asked_and_the_code_gives_the_address(drive):
    driver = drive()
    open_sheet(driver, kinds=["human"] * 8, names=LONGEST_NAMES)
    assert not any(thread.name == "phones" for thread in threading.enumerate())
    assert "firewall" in " ".join(driver.texts).lower() and not driver.faults() + driver.faint_text()
    assert "NSLocalNetworkUsageDescription" in INFO_PLIST
    driver.click("phones on")
    link = driver.app.phones
    port = link.hub.server.port
    assert scanned(driver) == [f"http://127.0.0.1:{port}/#join={link.hub.roster.evening.secret}"]
    driver.wait(scene.PATIENCE + 1)
    assert "hotspot" in " ".join(driver.texts) and not driver.faults() + driver.faint_text()
    phone, other = call(driver, LONGEST_NAMES[0]), call(driver)
    other.ask({"type": "sit", "person": LONGEST_NAMES[0]})
    driver.wait()
    assert "hotspot" not in " ".join(driver.texts) and not driver.faults() + driver.faint_text()
    driver.click("refuse 0")
    assert "On a phone" in driver.texts and not driver.faults() + driver.faint_text()
    driver.click("code 0")
    assert not scanned(driver)
    driver.click("confirm")
    assert scanned(driver) == [f"http://127.0.0.1:{port}/#seat={phone.token}"]
    driver.click("Close")
    driver.click("remove 0")
    phone.until(lambda: phone.closed)
    driver.click("phones off")
    assert not any(thread.name == "phones" for thread in threading.enumerate())
    other.until(lambda: other.closed)


def test_the_address_in_use_is_printed_and_the_others_are_offered(drive, monkeypatch):
    monkeypatch.setattr(door, "Server", lambda host, *rest: Server("127.0.0.1", *rest))
    driver = drive()
    driver.app.phones.listen, driver.app.phones.adapters = Listen(), lambda: [adapter("eth0", "8.8.4.4")]
    open_sheet(driver)
    driver.click("phones on")
    assert "not on a home network" in " ".join(driver.texts) and not driver.app.phones_are_on
    driver.app.phones.adapters = lambda: [adapter("tun0", "10.8.0.2"), adapter("wlan0", "192.168.1.20")]
    driver.click("phones on")
    assert any(text.startswith("192.168.1.20:") and "wlan0" in text for text in driver.texts)
    driver.click("other address")
    assert scanned(driver)[0].startswith("http://10.8.0.2:")


def test_a_taken_port_is_explained_and_play_goes_on(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        play = "play vitivini --seats easy,easy --option quick=true --size 640x360 --speed instant"
        assert main([*play.split(), "--exit-when-over", "--phones", "--listen", f"127.0.0.1:{port}"]) == 0
    printed = capsys.readouterr()
    assert f"Another program is using port {port}" in printed.err and "winners" in printed.out
    assert main([*play.split(), "--listen", "127.0.0.1:0"]) == main([*play.split(), "--listen", "80"]) == 2


def test_play_prints_where_to_join():
    play = "play vitivini --seats human,human --size 640x360 --phones --listen 127.0.0.1:0"
    with subprocess.Popen([sys.executable, ROOT / "main.py", *play.split()], stdout=subprocess.PIPE) as app:
        try:
            assert (
                Phone(json.loads(app.stdout.readline())["join"]).sit("Player 2").screen["emblem"] == "anchor"
            )
        finally:
            app.terminate()


def test_a_seat_with_a_phone_has_no_curtain_until_the_phone_dies(drive):
    driver = drive((640, 360))
    hands = [{"hand": ["money"] * 5 + ["skip"]}, {}]
    table = driver.start("vitivini", ["human"] * 2, position=TRADING | {"players": hands}, names=NAMES)
    table.play("end")
    driver.wait()
    assert "lift" in driver.hotspots
    driver.app.phones.switch_on()
    ana = call(driver, "Ana")
    driver.wait()
    assert "lift" not in driver.hotspots and table.viewer.seat is None and "Skip" not in driver.texts
    ana.socket.close()
    wait_until(lambda: "lift" in driver.hotspots, driver.wait)
    driver.click("lift")
    assert "option discard money" in driver.hotspots


def test_only_the_pause_menu_stops_the_computers(drive):
    driver = drive((640, 360))
    table = driver.start("vitivini", ["human", "easy"], position=TRADING, names=NAMES)
    driver.app.phones.switch_on()
    ana = call(driver, "Ana")
    driver.click("Menu")
    ana.ask(sends(ana.screen)[-1])
    for _ in range(5):
        driver.wait()
    ana.until(lambda: ana.screen["prompt"] == "Paused at the laptop.")
    assert list(table.match.moves) == ["end"]
    driver.stage.pop()
    table._show_log()
    ana.until(lambda: sends(ana.screen))
    assert driver.scene is not table and len(table.match.moves) > 3
    ana.socket.close()
    wait_until(lambda: not driver.app.phones.hub.held, driver.wait)
    assert table.viewer.seat is None


def test_phones_join_at_set_up_and_keep_their_seat_in_the_game(drive):
    driver = drive((640, 360))
    for name in ("play vitivini", "Phones", "phones on"):
        driver.click(name)
    name = driver.app.phones.hub.guests[0].name
    told = []
    driver.stage.notices.add_good_news = told.append
    phone = call(driver, name)
    assert told == [f"A phone has joined as {name}."]
    driver.click("Close")
    driver.click("Start")
    driver.skip_introduction()
    phone.until(lambda: "hand" in [tab["id"] for tab in phone.screen["tabs"]])
    assert driver.table.viewer.phones == {0} and driver.table.viewer.seat is None


def test_the_answer_clock_runs_on_the_phone_and_goes_with_the_question(drive):
    driver = drive((640, 360))
    driver.app.change_settings(answer_seconds=30)
    driver.start("vitivini", ["human"] * 2, options={"doubts": False}, position={"turn": 0}, names=NAMES)
    driver.app.phones.switch_on()
    ana = call(driver, "Ana")

    def clock():
        return [each["seconds"] for each in ana.heard if each["type"] == "clock"]

    ana.ask(sends(ana.screen)[0])
    ana.until(lambda: 30 in clock())
    driver.wait(3)
    ana.until(lambda: 0 < clock()[-1] < 30)
    ana.ask(sends(ana.screen)[0])
    ana.until(lambda: clock()[-1] is None)
