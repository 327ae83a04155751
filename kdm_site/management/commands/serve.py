import gc
import io
import os
import socket
from typing import Any

import ifaddr
import segno
import uvicorn
from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.db import connections

from kdm_site import demo, environment
from kdm_site.management.base import HostCommand
from kdm_site.startup import keep_tidy, prepare


def lan_addresses() -> list[str]:
    """This machine's addresses, those of a home network first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    reachable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(reachable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10.")))


def host_of(interface: str) -> str:
    """How a browser on this machine names an address that is listened on."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(interface, interface)
    return f"[{host}]" if ":" in host else host


class Command(HostCommand):
    help = "Migrate, load the card packs, and serve Lantern Ledger."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="Serve the local network too, and print a QR code.")
        parser.add_argument("--workers", type=int, default=environment.number("WORKERS", 1))
        parser.add_argument("--host", default="127.0.0.1", help="The address to listen on, as in a container.")
        parser.add_argument("--demo", action="store_true", help="Add a settlement in mid-campaign.")

    def handle(self, *args: Any, port: int, lan: bool, workers: int, **options: Any) -> None:
        if not 0 < port < 65536 or workers < 1:
            raise CommandError("The port is a number from 1 to 65535, and there is at least one worker.")
        interface = "0.0.0.0" if lan else options["host"]
        try:
            family = socket.AF_INET6 if ":" in interface else socket.AF_INET
            socket.create_server((interface, port), family=family).close()
        except OSError as error:
            advice = "Choose another with --port or --host."
            raise CommandError(f"Port {port} cannot be used at {interface} ({error.strerror}). {advice}") from None
        prepare()
        if options["demo"]:
            username, password = demo.install()
            self.stdout.write(f"To see the demo, sign in as {username} with the password {password}")
        hosts = (
            [*lan_addresses(), socket.gethostname(), f"{socket.gethostname()}.local"] if lan else [host_of(interface)]
        )
        settings.ALLOWED_HOSTS += hosts
        os.environ["ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)  # further workers read the settings afresh
        address = f"{settings.SITE_URL}/" if settings.SITE_URL else f"http://{hosts[0]}:{port}/"
        if lan:
            code = io.StringIO()
            segno.make(address, micro=False).terminal(code, compact=True)
            self.stdout.write(code.getvalue())
        self.stdout.write(f"Lantern Ledger is at {address}  (Ctrl-C stops it)")
        self.stdout.flush()
        connections.close_all()
        keep_tidy()
        uvicorn.run(
            "kdm_site.asgi:application",
            host=interface,
            port=port,
            workers=workers,
            lifespan="off",
            ws="none",
            log_level="warning",
            timeout_keep_alive=130,  # longer than Caddy's two minutes, so that no proxy sends into a closing one
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=30,  # a worker that starts on a busy machine is slow, not hung
        )
        gc.freeze()  # exit without sweeping memory first
