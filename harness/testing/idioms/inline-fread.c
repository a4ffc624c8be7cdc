// A buffered reader that is `inline` and not `static`, which C links only if every call is inlined.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

char buffer[1 << 16], *at, *end;

inline int nextChar(void) {
    if (at == end) end = (at = buffer) + fread(buffer, 1, sizeof buffer, stdin);
    return at == end ? EOF : *at++;
}

int nextInt(void) {
    int x = 0;
    for (int c; (c = nextChar()) >= '0';) x = x * 10 + c - '0';
    return x;
}

int ascending(const void *a, const void *b) { return *(int *)a - *(int *)b; }

int main(void) {
    int n = nextInt(), *a = malloc(n * sizeof *a);
    for (int i = 0; i < n; i++) a[i] = nextInt();
    qsort(a, n, sizeof *a, ascending);
    long long sum = 0;
    for (int i = 0; i < n; i++) sum += (i + 1LL) * a[i];
    printf("%lld\n", sum);
    fflush(stdout);
    _exit(0);
}
