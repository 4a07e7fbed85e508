"""Random ids. The `secrets` module would load OpenSSL, which costs every start time and memory."""

import os


def new_id() -> str:
    return os.urandom(8).hex()
