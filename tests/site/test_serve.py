from types import SimpleNamespace

import ifaddr
import pytest
import uvicorn
from django.core.management import call_command

from kdm_site import environment
from kdm_site.management.commands import serve
from tests.server import free_port


def test_lan_prints_the_home_networks_address_with_a_qr_code_and_allows_it(monkeypatch, settings, capsys):
    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in addresses])]
    served, port = {}, free_port()
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(uvicorn, "run", lambda application, **options: served.update(options))
    for step in ("prepare", "keep_tidy", "connections.close_all", "gc.freeze"):
        monkeypatch.setattr(f"{serve.__name__}.{step}", lambda: None)
    monkeypatch.setenv("ALLOWED_HOSTS", "")
    settings.ALLOWED_HOSTS = ["localhost"]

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
