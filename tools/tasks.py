"""The commands of build.py."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import environment
from tools.command.cli import add_port_option, add_url_option, serve
from tools.environment import ROOT

BROWSERS = ("chromium", "firefox", "webkit")


def main() -> None:
    options, pytest_arguments = _parser().parse_known_args()
    if pytest_arguments and options.command != "test":
        _parser().error(f"unrecognized arguments: {' '.join(pytest_arguments)}")
    try:
        environment.enter(developing=options.command in ("test", "bench"))
        _run(options, pytest_arguments)
    except subprocess.CalledProcessError as error:
        sys.exit(f"This step failed: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command will start afresh.")


def _run(options: argparse.Namespace, pytest_arguments: list[str]) -> None:
    # These need the packages that the environment has only now provided.
    from tools.languages.language import LanguageError

    try:
        if options.command == "messages":
            from tools.languages.commands import messages

            messages(options.language, options.rules)
        elif options.command == "transcript":
            from tools.languages.commands import write_transcript

            write_transcript(options.language)
        else:
            _build_and_run(options, pytest_arguments)
    except LanguageError as error:
        sys.exit(str(error))


def _build_and_run(options: argparse.Namespace, pytest_arguments: list[str]) -> None:
    from tools.site.assemble import build

    site = ROOT / "dist"
    if not options.quick:
        build(site, options.url)
        print(f"Built {Path(site.name)}/", flush=True)
    if options.command == "serve":
        serve(site, options.port)
    elif options.command == "test":
        from tools.checks import check

        check([] if options.quick else options.browser or ["chromium"], pytest_arguments)
    elif options.command == "bench":
        from tools.bench.report import report

        report(site, options.only, options.runs)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python build.py", allow_abbrev=False)
    parser.set_defaults(url="", quick=False)
    commands = parser.add_subparsers(dest="command")
    add_url_option(commands.add_parser("build", help="write the site to dist/ (the default)"))
    add_port_option(commands.add_parser("serve", help="build, then serve on this computer"))
    test = commands.add_parser("test", help="build, lint and test; other arguments go to pytest")
    extent = test.add_mutually_exclusive_group()
    extent.add_argument(
        "--quick", action="store_true", help="leave out the build, the browser and slow tests"
    )
    extent.add_argument(
        "--browser",
        action="append",
        choices=BROWSERS,
        help="repeatable; the first runs every browser test, the others the essential ones",
    )
    bench = commands.add_parser("bench", help="build, then measure speed and memory")
    bench.add_argument("--runs", type=int, help="for every part, in place of its own number")
    bench.add_argument(
        "--only", nargs="+", default=[], metavar="PART", help="parts named in docs/performance.md"
    )
    messages = commands.add_parser("messages", help="bring the files in locales/ up to date")
    messages.add_argument("language", nargs="?", default="", help="the code of a language to start")
    messages.add_argument("--rules", default="4", help="that language's customary rules, as in 4n")
    transcript = commands.add_parser("transcript", help="write out a language as a player reads it")
    transcript.add_argument("language", help="its code, such as ko or en")
    return parser
