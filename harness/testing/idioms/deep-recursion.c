// Recurses a million deep, and has a large array on the stack.
#include <stdio.h>

long long sumDownFrom(int x, int place, const int *count) {
    if (x == 0) return 0;
    long long here = 0, below = sumDownFrom(x - 1, place - count[x], count);
    for (int i = 0; i < count[x]; i++) here += (long long)x * (place - i);
    return here + below;
}

int main(void) {
    int n, count[1000001] = {0};
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) scanf("%d", &x), count[x]++;
    printf("%lld\n", sumDownFrom(1000000, n, count));
}
