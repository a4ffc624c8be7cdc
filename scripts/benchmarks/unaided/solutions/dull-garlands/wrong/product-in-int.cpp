// The power function returns an int, and one product with its result is not widened.
#include <cstdio>

const int MOD = 1e9 + 7;

int power(int base, int exp) {
    int result = 1;
    for (; exp; exp >>= 1) {
        if (exp & 1) result = 1LL * result * base % MOD;
        base = 1LL * base * base % MOD;
    }
    return result;
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, k;
        scanf("%d %d", &n, &k);
        long long lively = k * power(k - 1, n - 1) % MOD;
        printf("%lld\n", (power(k, n) - lively + MOD) % MOD);
    }
}
