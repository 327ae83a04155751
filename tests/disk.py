"""A disk that is soon full."""

import subprocess
from contextlib import contextmanager


class SmallDisk:
    """Lies over a folder, but only for the programs that are started with `prefix`. It needs no root."""

    def __init__(self, holder, folder, user):
        self.prefix = ["nsenter", "--target", str(holder.pid), "--user", "--mount", "--preserve-credentials"]
        self.filler, self.user = folder / "filler", user

    def _run(self, *command):
        return subprocess.run([*self.prefix, *command], user=self.user, capture_output=True, text=True)

    def fill(self):
        assert self._run("cp", "/dev/zero", self.filler).returncode == 1

    def clear(self):
        self._run("rm", self.filler).check_returncode()


@contextmanager
def small_disk(folder, megabytes, user=None):
    """The disk lasts as long as the process that holds it."""
    own = ["unshare", "--map-current-user", "--keep-caps", "--mount"]
    script = f'mount -t tmpfs -o size={megabytes}m,mode=700 tmpfs "$0" && echo mounted && exec cat'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*own, "sh", "-c", script, folder], user=user, cwd="/", **pipes) as holder:
        assert holder.stdout.readline() == b"mounted\n", "This test needs Linux with user namespaces."
        yield SmallDisk(holder, folder, user)
