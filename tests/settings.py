import os
import tempfile
from pathlib import Path

# Tests keep away from the developer's own data.
os.environ.setdefault("DATA_DIR", str(Path(tempfile.gettempdir()) / "lantern-ledger-tests"))

from kdm_site.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
