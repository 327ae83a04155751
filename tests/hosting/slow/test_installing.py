"""The ways to install, each in a new environment outside the checkout."""

import json
import os
import re
import secrets
import shlex
import shutil
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
import yaml

from tests.postgres import Postgres
from tests.server import ROOT, Server

pytestmark = pytest.mark.slow
DOCKERFILE = [line.partition(" ")[::2] for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def instructions(name):
    return [rest.strip() for first, rest in DOCKERFILE if first == name]


def compose(folder, **env):
    """Debian has `docker-compose`; Docker's own packages have `docker compose`."""
    program = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    shutil.copy(ROOT / "docker-compose.yml", folder)
    env = {"PATH": os.environ["PATH"]} | env
    return subprocess.run([*program, "config"], cwd=folder, env=env, capture_output=True, text=True)


@pytest.fixture
def venv(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv/bin"


def installed(venv, folder, *options, **env):
    server = Server(folder, *options, empty=True, DJANGO_SETTINGS_MODULE="kdm_site.settings", PYTHONPATH="", **env)
    server.program = [str(venv / "lantern-ledger")]
    return server


def has_templates_static_files_and_packs(server):
    with closing(server.sign_up()) as client:
        front = client.post("/settlements/new/", data={"name": "Ashfall", "edition": "1.5"}, follow_redirects=True)
        files = re.findall('"(/static/[^"#]+)', front.text)
        assert len(files) > 4
        assert {client.get(file).status_code for file in files} == {200}
        assert "Lantern Hoard" in client.get(f"{front.url}sheet/").text
        assert "Tallow Roller" in client.get(f"{front.url}showdowns/").text


def test_a_wheel_serves(tmp_path, venv):
    run(venv / "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    run(venv / "pip", "install", *tmp_path.glob("*.whl"))
    with installed(venv, tmp_path / "data", postgres="") as server:
        has_templates_static_files_and_packs(server)


def test_an_install_from_git_serves(tmp_path, venv):
    run(venv / "pip", "install", f"git+{ROOT.as_uri()}@{run('git', 'rev-parse', 'HEAD', cwd=ROOT).strip()}")
    with installed(venv, tmp_path / "data", postgres="") as server:
        has_templates_static_files_and_packs(server)


def test_compose_has_no_default_secret_and_the_image_no_root(tmp_path):
    assert "POSTGRES_PASSWORD" in (refused := compose(tmp_path)).stderr
    assert refused.returncode != 0
    assert instructions("USER") == ["lantern"]


def test_the_images_own_commands_serve_on_postgresql(tmp_path, venv):
    """There is no Docker engine in CI, so this follows the Dockerfile by hand, with the compose file's variables."""
    context, password = tmp_path / "app", secrets.token_hex(8) + "/@:#"
    context.mkdir()
    for name in re.findall("^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, context / name)
    for pip, *arguments in (shlex.split(each) for each in instructions("RUN") if each.startswith("pip ")):
        run(venv / pip, *arguments, cwd=context)
    shutil.rmtree(context)

    app = yaml.safe_load(compose(tmp_path, POSTGRES_PASSWORD=password).stdout)["services"]["app"]
    env = {name: str(value) for name, value in app["environment"].items()}
    assert int(env["WORKERS"]) > 1
    program, serve, *options = json.loads(*instructions("CMD"))
    assert (program, serve) == ("lantern-ledger", "serve")
    with Postgres(password) as postgres:
        env["DATABASE_URL"] = postgres.url
        # Only loopback is opened here, and a free port stands in for 8000.
        server = installed(venv, tmp_path / "data", *options, "--host", "127.0.0.1", postgres="", **env)
        python, *check = json.loads(
            instructions("HEALTHCHECK")[0].partition("CMD")[2].replace("8000", str(server.port))
        )
        with server:
            has_templates_static_files_and_packs(server)
            run(venv / python, *check)
            postgres.stop()
            assert subprocess.run([venv / python, *check], capture_output=True).returncode == 1


def test_behind_an_https_proxy_all_is_secure_and_the_deploy_check_is_clean(tmp_path):
    site = "https://ledger.example.org"
    with Server(tmp_path, postgres="", SITE_URL=site, DJANGO_SETTINGS_MODULE="kdm_site.settings") as server:
        assert "no issues (0 silenced)" in server.manage("check", "--deploy", "--fail-level", "WARNING")
        with httpx.Client(base_url=server.url, headers={"Host": "ledger.example.org"}, trust_env=False) as proxy:
            assert proxy.get("/sign-up/").headers["Location"] == f"{site}/sign-up/"
            proxy.headers["X-Forwarded-Proto"] = "https"
            page = proxy.get("/sign-up/")
            assert "max-age" in page.headers["Strict-Transport-Security"]
            token = page.cookies["csrftoken"]
            headers = {"Origin": site, "Cookie": f"csrftoken={token}", "X-CSRFToken": token}
            signed_up = proxy.post("/sign-up/", data={"username": "Sam", "password": "a dim room"}, headers=headers)
            assert signed_up.is_redirect
            assert all("Secure" in cookie for cookie in signed_up.headers.get_list("Set-Cookie"))
            assert proxy.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
