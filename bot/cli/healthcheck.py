"""The image's HEALTHCHECK: asks the running bot for /healthz, wherever it listens."""

from http.client import HTTPConnection, HTTPException

from bot.settings import Settings


def own_address(host: str) -> str:
    """Where to reach a server of this machine that listens on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def _ask() -> tuple[bool, str]:
    if (address := Settings.load().http) is None:
        return False, "GAMENIGHT_HTTP is not set"
    host, port = address
    connection = HTTPConnection(own_address(host), port, timeout=8)
    try:
        connection.request("GET", "/healthz")
        response = connection.getresponse()
        return response.status == 200, response.read().decode()
    except (OSError, HTTPException) as error:
        return False, f"The bot does not answer: {error}"


if __name__ == "__main__":
    healthy, report = _ask()
    print(report)
    raise SystemExit(0 if healthy else 1)
