// The best index has no initial value, and a level trail never gives it one.
#include <cstdio>
#include <cstdlib>

int h[100005];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &h[i]);
    int best = 0, at;
    for (int i = 1; i < n; i++) {
        int d = abs(h[i + 1] - h[i]);
        if (d > best) {
            best = d;
            at = i;
        }
    }
    printf("%d %d\n", at, best);
}
