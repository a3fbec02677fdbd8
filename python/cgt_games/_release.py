"""Frees the positions of a failed call, while the caller goes on."""

from threading import Thread


def in_background(objects: list[object]) -> None:
    def release() -> None:
        # One at a time, so that other threads get the interpreter lock in between.
        while objects:
            objects.pop()

    Thread(target=release, name="cgt_games release", daemon=True).start()
