// The total is a long long, but each term is a product of two ints.
#include <algorithm>
#include <cstdio>
using namespace std;

int t[100005];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &t[i]);
    sort(t, t + n);
    long long total = 0;
    for (int i = 0; i < n; i++) total += t[i] * (n - i);
    printf("%lld\n", total);
}
