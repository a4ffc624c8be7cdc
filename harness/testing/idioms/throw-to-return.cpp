// Leaves a recursive search by throwing its result. It has the usual pragmas.
#pragma GCC optimize("O3,unroll-loops")
#ifdef __x86_64__
#pragma GCC target("popcnt,sse4.2")
#endif
#include <cstdio>

const int SIZE = 1 << 20;
int tree[2 * SIZE];

void takeLeast(int node) {
    if (tree[node] == 0) return;
    tree[node]--;
    if (node >= SIZE) throw node - SIZE;
    takeLeast(tree[2 * node] ? 2 * node : 2 * node + 1);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) {
        scanf("%d", &x);
        for (int node = x + SIZE; node; node /= 2) tree[node]++;
    }
    long long sum = 0, place = 0;
    while (tree[1]) {
        try {
            takeLeast(1);
        } catch (int least) {
            sum += least * ++place;
            for (; tree[least + SIZE]; sum += least * ++place) {
                for (int node = least + SIZE; node; node /= 2) tree[node]--;
            }
        }
    }
    printf("%lld\n", sum);
}
