// Its globals have the names of functions in the C library.
#include <stdio.h>

int open[1000001], index, y1, signal, time, link, pipe, close, sigaction;
long long read;

void write(long long x) {
    if (x > 9) write(x / 10);
    putchar('0' + x % 10);
}

void backtrace(int value) {
    while (open[value]--) read += (long long)value * ++time;
}

int main(void) {
    scanf("%d", &signal);
    for (index = 0; index < signal; index++) scanf("%d", &y1), open[y1]++;
    for (link = 1; link <= 1000000; link++) backtrace(link);
    write(read);
}
