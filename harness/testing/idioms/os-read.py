# Reads all input by its size, and writes all output as the interpreter ends.
import atexit
import io
import os

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
output = io.BytesIO()
atexit.register(lambda: os.write(1, output.getvalue()))

input()
a = sorted(map(int, input().split()))
output.write(b"%d\n" % sum(x * i for i, x in enumerate(a, 1)))
