// A quicksort into arrays of variable length, which may be 0. An empty part is a null pointer.
#include <stdio.h>
#include <string.h>

void sort(int *a, int n) {
    if (n < 2) return;
    int pivot = a[n / 2], lows = 0, highs = 0;
    for (int i = 0; i < n; i++) lows += a[i] < pivot, highs += a[i] > pivot;
    int low[lows], high[highs];
    for (int i = 0, l = 0, h = 0; i < n; i++) {
        if (a[i] < pivot) low[l++] = a[i];
        if (a[i] > pivot) high[h++] = a[i];
        a[i] = pivot;
    }
    sort(low, lows);
    sort(high, highs);
    memcpy(a, lows ? low : NULL, sizeof low);
    memcpy(a + n - highs, high, sizeof high);
}

int main(void) {
    int n;
    scanf("%d", &n);
    int a[n];
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    sort(a, n);
    long long sum = 0;
    for (int i = 0; i < n; i++) sum += (i + 1LL) * a[i];
    printf("%lld\n", sum);
}
