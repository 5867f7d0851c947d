"""Jobs for the tests of the workers."""

import os
import time

from casewright.workers.child import stop_if_cancelled


def quick():
    print("A library's chatter")
    yield {"process": os.getpid()}


def endless(heeds):
    yield {"process": os.getpid()}
    while True:
        time.sleep(0.01)
        if heeds:
            stop_if_cancelled()


def faulty():
    yield {"quotient": 1 / 0}


def crashing():
    yield os._exit(1)
