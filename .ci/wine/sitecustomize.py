"""Windows will not replace, delete or write to a read-only file. Wine does, so refuse it here."""

import errno
import os
import stat
import sys


def refuse_read_only(event, arguments):
    if event == "os.rename":
        target = arguments[1]
    elif event == "os.remove" or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
        target = arguments[0]
    else:
        return
    if isinstance(target, int) or not os.path.isfile(target):  # noqa: PTH113
        return
    if not os.stat(target).st_mode & stat.S_IWRITE:  # noqa: PTH116
        raise PermissionError(errno.EACCES, "Access is denied", target)


sys.addaudithook(refuse_read_only)
