"""A real server's reset mail, sent to a mail server on loopback that demands TLS and a login."""

import re
import socket
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.server import PASSWORD, Server, free_port

pytestmark = pytest.mark.slow

AUTHORITY = trustme.CA()
FAILED = "Failed to send password reset email"


@contextmanager
def hosting(tmp_path, capfd):
    """A server with one account, Sam's, that has an address. As a fixture, it would start too early for `capfd`."""
    AUTHORITY.cert_pem.write_to_path(tmp_path / "authority.pem")
    port = free_port()
    mail = {"EMAIL_HOST": "127.0.0.1", "EMAIL_PORT": str(port), "EMAIL_FROM": "ledger@example.org"}
    login = {"EMAIL_USER": "ledger", "EMAIL_PASSWORD": "stamp", "SSL_CERT_FILE": str(tmp_path / "authority.pem")}
    with Server(tmp_path, postgres="", **mail, **login) as server:
        client = server.sign_up("sam")
        assert client.post("/account/email/", data={"email": "sam@example.org", "password": PASSWORD}).is_redirect

        def ask_for_reset():
            """What the server then tells its host. The visitor is told the same either way."""
            capfd.readouterr()
            answer = client.post("/password/reset/", data={"email": "sam@example.org"})
            assert answer.headers["Location"] == "/password/reset/sent/"
            return capfd.readouterr().err

        yield SimpleNamespace(port=port, client=client, ask_for_reset=ask_for_reset)
        client.close()


@contextmanager
def mail_server(port, *, password=b"stamp", authority=AUTHORITY, reply="250 OK"):
    received = []

    async def handle_data(server, session, envelope):
        received.append(message_from_bytes(envelope.content, policy=policy.default))
        return reply

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"ledger", password), handled=False)

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    demands = {"tls_context": tls, "require_starttls": True, "auth_required": True, "authenticator": check}
    controller = Controller(SimpleNamespace(handle_DATA=handle_data), "127.0.0.1", port, **demands)
    controller.start()
    try:
        yield received
    finally:
        controller.stop()


def test_a_reset_link_arrives_over_tls_with_a_login_and_works(tmp_path, capfd):
    with hosting(tmp_path, capfd) as host:
        with mail_server(host.port) as received:
            assert FAILED not in host.ask_for_reset()
        [mail] = received
        assert (mail["From"], mail["To"]) == ("ledger@example.org", "sam@example.org")
        link = re.search(r"http://\S+", mail.get_content())[0]
        assert 'name="new_password1"' in host.client.get(link, follow_redirects=True).text


def test_the_host_is_told_of_each_failure_with_its_cause(tmp_path, capfd):
    with hosting(tmp_path, capfd) as host:

        def cause():
            told = host.ask_for_reset()
            assert FAILED in told
            return told

        assert "Connection refused" in cause()
        with mail_server(host.port, password=b"another"):
            assert "SMTPAuthenticationError" in cause()
        with mail_server(host.port, authority=trustme.CA()) as received:
            assert "CERTIFICATE_VERIFY_FAILED" in cause()
        assert received == []
        with mail_server(host.port, reply="554 No thank you"):
            assert "No thank you" in cause()
        with socket.create_server(("127.0.0.1", host.port)):  # takes the call, and never says a word
            assert "timed out" in cause()
