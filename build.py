"""Build, serve, test or benchmark Bulls and Cows. Run with --help for the commands."""

import sys

if __name__ == "__main__":
    # Before any import that an older Python could not parse.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or newer is needed. This is Python " + sys.version.split()[0] + ".")

    from tools.tasks import main

    main()
