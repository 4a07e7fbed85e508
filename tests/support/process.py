"""The app in a process of its own."""

import json
import os
import re
import subprocess
import sys
import tempfile
from functools import partialmethod

from kit import ROOT

# Root ignores file permissions unless it gives up these powers.
_AS_A_USER = (
    ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    if sys.platform == "linux" and os.geteuid() == 0
    else []
)


def environment(**changes):
    paths = os.pathsep.join([str(ROOT / "tools"), str(ROOT / "tests")])
    merged = os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"} | changes
    return {name: value for name, value in merged.items() if value is not None}


def run(*flags, typed="", under=(), module="ratna_mela", **variables):
    return subprocess.run(
        [*under, *_AS_A_USER, sys.executable, "-m", module, *map(str, flags)],
        env=environment(**variables),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=100,
    )


class Puppet:
    def __init__(self, folder, *flags, **variables):
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115  (closed in `kill`)
        self.process = subprocess.Popen(
            [*_AS_A_USER, sys.executable, "-m", "support.puppet", "--data-dir", folder, *flags],
            env=environment(**variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            text=True,
        )
        self.ask("settle")

    def send(self, verb, *arguments):
        sent = [{"regex": a.pattern} if isinstance(a, re.Pattern) else a for a in arguments]
        print(json.dumps([verb, *sent]), file=self.process.stdin, flush=True)

    def ask(self, verb, *arguments):
        self.send(verb, *arguments)
        line = self.process.stdout.readline()
        assert line, self.stderr()
        answer = json.loads(line)
        assert not isinstance(answer, dict), answer
        return answer

    click = partialmethod(ask, "click")
    find = partialmethod(ask, "find")
    sees = partialmethod(ask, "sees")
    names = partialmethod(ask, "names")
    wait_gone = partialmethod(ask, "wait_gone")

    def stderr(self):
        self.errors.seek(0)
        return self.errors.read().decode()

    def forget_complaints(self):
        self.errors.seek(0)
        self.errors.truncate()

    def kill(self):
        if self.errors.closed:
            return
        self.process.kill()
        self.process.communicate()
        complaints = self.stderr()
        self.errors.close()
        assert "qrc:" not in complaints
        assert "Traceback" not in complaints
