import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from kdm_site.management.base import HostCommand
from kdm_site.startup import prepare
from showdowns.bridge.rehearsal import rehearse


class Command(HostCommand):
    help = "Play cases through the rules and print each campaign afterwards, on one line. Nothing is kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("cases", nargs="+", type=Path, metavar="CASE")

    def handle(self, *args: Any, cases: list[Path], **options: Any) -> None:
        prepare()
        for path in cases:
            try:
                case = json.loads(path.read_bytes())
            except (OSError, ValueError, RecursionError) as error:
                self.stdout.write(json.dumps({"refused": f"{path} cannot be read: {error}"}))
            else:
                self.stdout.write(json.dumps(rehearse(case)))
