"""A PulseAudio server of a test's own, and listening to it."""

import array
import cmath
import math
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from kit.testing.robot import wait_until
from support.process import environment

RATE = 8000
needs_pulse = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")


def loudest(samples):
    return max(map(abs, samples))


def strength(samples, hertz):
    """The most of that pitch in any twentieth of a second."""
    turn = [cmath.exp(2j * math.pi * hertz * at / RATE) for at in range(RATE // 20)]
    starts = range(0, len(samples) - len(turn), len(turn) // 4)
    return max(abs(sum(map(complex.__mul__, turn, samples[at : at + len(turn)]))) for at in starts)


class Pulse:
    def __init__(self, folder):
        self.address = f"unix:{folder}/socket"
        self.server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
                *("-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"),
                *("-L", "module-null-sink sink_name=null norewinds=1"),
            ],
            env=environment(
                HOME=folder, XDG_RUNTIME_DIR=folder, DBUS_SESSION_BUS_ADDRESS="disabled:"
            ),
            stderr=subprocess.DEVNULL,
        )
        wait_until(Path(folder, "socket").exists)

    @contextmanager
    def recording(self, seconds=1.2):
        """Gives a list that, afterwards, holds all that sounded in the block and just after it."""
        flags = ["--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
        samples = []
        with subprocess.Popen(
            ["parec", "-s", self.address, "-d", "null.monitor", *flags], stdout=subprocess.PIPE
        ) as parec:
            try:
                parec.stdout.read(2)
                yield samples
                heard = parec.stdout.read1(1 << 20)
                heard += parec.stdout.read(len(heard) % 2 + 2 * round(seconds * RATE))
                samples += array.array("h", heard)
            finally:
                parec.terminate()

    def listen(self):
        with self.recording(0.4) as samples:
            pass
        return loudest(samples)

    def stop(self):
        self.server.kill()
        self.server.wait()
