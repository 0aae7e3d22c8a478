"""Drops a file on an X11 window by the XDND protocol, as a file manager does."""

import ctypes as c
import pathlib
import sys

CLIENT_MESSAGE, SELECTION_REQUEST, SELECTION_NOTIFY = 33, 30, 31
Event = c.c_long * 24

x = c.CDLL("libX11.so.6")
x.XOpenDisplay.restype = c.c_void_p
display = c.c_void_p(x.XOpenDisplay(None))
target = int(sys.argv[1])
source = x.XCreateSimpleWindow(display, x.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)


def atom(name):
    return x.XInternAtom(display, name.encode(), False)


def send(window, kind, *fields):
    x.XSendEvent(display, window, False, 0, Event(kind, 0, 0, 0, *fields))
    x.XFlush(display)


def tell(name, *data):
    send(target, CLIENT_MESSAGE, target, atom(name), 32, source, *data)


x.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
tell("XdndEnter", 5 << 24, atom("text/uri-list"))
tell("XdndPosition", 0, 300 << 16 | 300, 0, atom("XdndActionCopy"))
tell("XdndDrop", 0, 0)

event = Event()
while event[0] & 0xFF != SELECTION_REQUEST:
    x.XNextEvent(display, event)
requestor, selection, form, place, time = event[5:10]
address = (pathlib.Path(sys.argv[2]).resolve().as_uri() + "\r\n").encode()
x.XChangeProperty(display, requestor, place, form, 8, 0, address, len(address))
send(requestor, SELECTION_NOTIFY, requestor, selection, form, place, time)
while event[0] & 0xFF != CLIENT_MESSAGE or event[5] != atom("XdndFinished"):
    x.XNextEvent(display, event)
