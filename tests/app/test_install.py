import os
import shutil
import subprocess
import sys
import zipfile

from kit import ROOT
from support.process import environment
from support.systems import not_under_wine


@not_under_wine("8 lacks bcryptprimitives.dll, without which uv does not start")
def test_a_wheel_runs_outside_the_checkout(qapp, tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    subprocess.run([uv, "build", "--quiet", "--out-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    packages = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in packages if "dist-info" not in name} == {"ratna_mela", "ratna_models"}

    isolated = [
        uv,
        "run",
        "--isolated",
        "--no-project",
        "--python",
        sys.executable,
        "--with",
        wheel,
    ]
    ran = subprocess.run(
        [*isolated, "ratna-mela", "--doctor", "--data-dir", "saves"],
        cwd=tmp_path,
        env=environment(PYTHONPATH=None, VIRTUAL_ENV=None),
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
