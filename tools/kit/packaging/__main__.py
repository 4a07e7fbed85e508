"""The steps of tools/package.py. They run inside the project's environment."""

import sys

from kit.packaging import FOLDER, PROBE, build, flags, verify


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
        archive = build.archive()
        print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
