"""The steps of tools/package.py. They run inside the project's environment."""

import sys

from kit.packaging import FOLDER, PROBE, build, flags, verify
from kit.packaging.installers import debian, macos, try_debian, try_windows, windows


def main() -> int:
    options = flags.parse()
    if not options.no_build:
        build.build()
    elif not FOLDER.exists() or (options.verify and not PROBE.exists()):
        sys.exit("There is no earlier build to use. Leave out --no-build.")
    print(f"{FOLDER}: {build.describe(FOLDER)}", flush=True)
    if options.verify and not verify.passes():
        return 1
    if options.archive:
        build.announce(build.archive())
    if options.installer:
        system = {"win32": windows, "darwin": macos}.get(sys.platform, debian)
        build.announce(installer := system.make(FOLDER))
        tried = {windows: try_windows, debian: try_debian}.get(system)
        if options.verify and tried and not verify.report("installer", tried.trials(installer)):
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
