// Each range ends at the address of an element that is past the last.
#include <algorithm>
#include <cstdio>
#include <vector>

long long d[3][4];

int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> v(n), none;
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    std::sort(&v[0], &v[n]);
    std::sort(&none[0], &none[none.size()]);
    std::fill(&d[0][0], &d[3][0], 1);
    std::fill(d[0], d[3], 0);
    for (int i = 0; i < n; i++) d[2][3] += (i + 1LL) * v[i];
    printf("%lld\n", d[2][3]);
}
