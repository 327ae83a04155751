"""What the manual promises a host."""

import json
import re
import subprocess

import pytest
import yaml
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tests.group import campaign
from tests.server import ROOT, Server

COMPOSED = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["app"]["environment"]


def test_compose_passes_on_every_setting_in_the_manual():
    first_cells = re.findall(r"^\| (`[A-Z].*?) \|", (ROOT / "docs/hosting.md").read_text("utf-8"), re.MULTILINE)
    names = set(re.findall(r"`([A-Z_]+)`", " ".join(first_cells))) - {"DATA_DIR"}  # which is the volume
    assert "DATABASE_URL" in names
    assert {name for name in names if not COMPOSED.get(name, "").startswith(f"${{{name}:-")} == set()


def test_compose_trusts_a_proxy_that_comes_through_docker_and_no_home_network():
    trusted = COMPOSED["FORWARDED_ALLOW_IPS"].partition(":-")[2].removesuffix("}")
    hosts = ProxyHeadersMiddleware(None, trusted).trusted_hosts
    assert [each in hosts for each in ("172.18.0.1", "192.168.65.1", "192.168.1.20")] == [True, True, False]


@pytest.mark.slow
def test_sqlite_is_told_to_reach_the_disk_on_macos_too(tmp_path):
    asking = "print([connection.cursor().execute(f'PRAGMA {it}').fetchone()[0] for it in ('synchronous', 'fullfsync')])"
    printed = Server(tmp_path, postgres="").manage("shell", "-v0", "-c", f"from django.db import connection; {asking}")
    assert printed.strip() == "[2, 1]"


@pytest.mark.slow
def test_commands_write_utf_8_whatever_the_locale(tmp_path):
    host = Server(tmp_path, postgres="", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0", PYTHONIOENCODING="cp1252")

    def run(*arguments):
        return subprocess.run([*host.program, *arguments], env=host.env, capture_output=True, check=True)

    (tmp_path / "file.json").write_text(json.dumps(campaign(name="Émile’s 灯", storage={"提灯": 1})))
    imported = run("import_campaign", tmp_path / "file.json", "--owner", "sam")
    assert imported.stdout.decode() == "1\tÉmile’s 灯\n"
    assert "提灯" in imported.stderr.decode()
    assert json.loads(run("export_campaign", "1").stdout.decode())["name"] == "Émile’s 灯"


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_the_api_says_how_to_authenticate(db, client, headers):
    response = client.get("/api/v1/settlements", headers=headers)
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
