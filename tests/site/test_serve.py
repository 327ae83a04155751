from types import SimpleNamespace

import ifaddr
import pytest
import uvicorn
from django.core.management import call_command

from kdm_site import environment
from kdm_site.management.commands import serve
from tests.server import free_port


@pytest.fixture
def served(monkeypatch, settings):
    """The options that `serve` gives uvicorn, which is not started."""
    given = {}
    monkeypatch.setattr(uvicorn, "run", lambda application, **options: given.update(options))
    for step in ("prepare", "keep_tidy", "connections.close_all", "gc.freeze"):
        monkeypatch.setattr(f"{serve.__name__}.{step}", lambda: None)
    monkeypatch.setenv("ALLOWED_HOSTS", "")
    settings.ALLOWED_HOSTS = ["localhost"]
    return given


@pytest.mark.parametrize(("host", "shown"), [("::", "[::1]"), ("::1", "[::1]"), ("0.0.0.0", "127.0.0.1")])
def test_host_takes_either_kind_of_address_and_prints_one_that_opens(served, settings, capsys, host, shown):
    call_command("serve", "--host", host, port=(port := free_port()))
    assert f"http://{shown}:{port}/" in capsys.readouterr().out
    assert served["host"] == host
    assert shown in settings.ALLOWED_HOSTS


def test_an_idle_connection_is_kept_for_longer_than_caddy_keeps_it(served):
    call_command("serve", port=free_port())
    assert served["timeout_keep_alive"] > 120


def test_lan_prints_the_home_networks_address_with_a_qr_code_and_allows_it(served, monkeypatch, settings, capsys):
    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in addresses])]
    port = free_port()
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    call_command("serve", "--lan", port=port)

    printed = capsys.readouterr().out
    assert f"http://192.168.1.20:{port}/" in printed
    assert "█" in printed
    assert (served["host"], settings.ALLOWED_HOSTS[:3]) == ("0.0.0.0", ["localhost", "192.168.1.20", "172.17.0.1"])


@pytest.mark.parametrize(
    "address", ["hunter2", "postgress://lantern:hunter2@db/lantern", "postgres://a:hunter2@db:x/y"]
)
def test_a_bad_database_address_is_named_but_not_repeated(monkeypatch, address):
    monkeypatch.setenv("DATABASE_URL", address)
    with pytest.raises(SystemExit, match="DATABASE_URL must look like postgres://") as stop:
        environment.database("DATABASE_URL")
    assert "hunter2" not in str(stop.value)
