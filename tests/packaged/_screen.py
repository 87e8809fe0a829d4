"""Look at an X11 screen, quickly enough to time a start-up."""

import ctypes
import time
from ctypes import POINTER, c_char_p, c_int, c_uint, c_ulong, c_void_p

ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2


class _Image(ctypes.Structure):
    _fields_ = (("width_height_offset_format", c_int * 4), ("data", c_void_p))


_x11 = ctypes.CDLL("libX11.so.6")
_x11.XOpenDisplay.argtypes, _x11.XOpenDisplay.restype = [c_char_p], c_void_p
_x11.XDefaultRootWindow.argtypes, _x11.XDefaultRootWindow.restype = [c_void_p], c_ulong
_x11.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
_x11.XGetImage.restype = POINTER(_Image)


class Screen:
    def __init__(self, display):
        self._display = c_void_p(_x11.XOpenDisplay(display.encode()))
        self._root = _x11.XDefaultRootWindow(self._display)
        self.size = _x11.XDisplayWidth(self._display, 0), _x11.XDisplayHeight(self._display, 0)

    def pixels(self, left, top, width, height):
        """Four bytes each: blue, green, red and one unused."""
        area = left, top, width, height
        image = _x11.XGetImage(self._display, self._root, *area, ALL_PLANES, Z_PIXMAP)
        data = ctypes.string_at(image.contents.data, width * height * 4)
        _x11.XDestroyImage(image)
        return data

    def shows_felt(self):
        """Whether the table or Home is up: a line across is a quarter green, even if dimmed."""
        return any(self._is_green(self.size[1] * tenths // 10) for tenths in (1, 3, 4))

    def _is_green(self, top):
        line = self.pixels(0, top, self.size[0], 1)
        colours = zip(line[::4], line[1::4], line[2::4], strict=True)
        return sum(green > 8 + max(red, blue) for blue, green, red in colours) > self.size[0] / 4


def wait_for(condition, seconds, every=0.05):
    """Whether it came true in time."""
    end = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > end:
            return False
        time.sleep(every)
    return True
