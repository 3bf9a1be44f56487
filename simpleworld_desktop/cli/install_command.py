"""simpleworld install"""

from argparse import ArgumentParser, Namespace

from simpleworld_desktop.install import install


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> None:
    print(install())
